// Render targets and shadow maps. All zeros means not yet created. Each is created again only when
// its size or sample count changes.
#pragma once

#include "render/gl/gl.h"

// A framebuffer with colour and depth. They are textures, or renderbuffers if it is multisampled.
typedef struct {
    GLuint framebuffer;
    GLuint colour, depth;
    int width, height, samples;
} target_t;

bool target_check_size(int width, int height, cr_error *error);

// Gives the target this size and sample count, and binds it.
bool target_fit(target_t *target, int width, int height, int samples, cr_error *error);
void target_free(target_t *target);

// Blits, which also resolves multisampling.
void target_copy(const target_t *from, const target_t *to, GLbitfield buffers);

// A depth texture array with a layer for each cascade.
typedef struct {
    GLuint framebuffer;
    GLuint texture;
    int size;
} shadow_maps_t;

bool shadow_maps_fit(shadow_maps_t *maps, int size, int layers, cr_error *error);
void shadow_maps_free(shadow_maps_t *maps);

// Binds a layer to be drawn into, and clears it.
void shadow_maps_begin(const shadow_maps_t *maps, int layer);
