// Framebuffers. All zeros is none, and each is made again only when its shape changes.
#pragma once

#include "render/gl/gl.h"

// Colour and depth: textures, or with more than one sample, renderbuffers.
typedef struct {
    GLuint framebuffer;
    GLuint colour, depth;
    int width, height, samples;
} target_t;

bool target_check_size(int width, int height, cr_error *error);

// Leaves it bound.
bool target_fit(target_t *target, int width, int height, int samples, cr_error *error);
void target_free(target_t *target);

// Resolves samples on the way.
void target_copy(const target_t *from, const target_t *to, GLbitfield buffers);

// Depth alone, as the layers of one texture that shaders compare against.
typedef struct {
    GLuint framebuffer;
    GLuint texture;
    int size;
} shadow_maps_t;

bool shadow_maps_fit(shadow_maps_t *maps, int size, int layers, cr_error *error);
void shadow_maps_free(shadow_maps_t *maps);

// Binds a layer to be drawn into, and clears it.
void shadow_maps_begin(const shadow_maps_t *maps, int layer);
