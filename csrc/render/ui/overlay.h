// A batch of coloured or textured quads in the world that is rebuilt each frame, for outlines and
// particles.
#pragma once

#include <cglm/cglm.h>

#include "base/buffer.h"
#include "render/gl/gl.h"

typedef struct {
    uint8_t red, green, blue, alpha;
} colour_t;

// An opaque colour from 0xRRGGBB, times a brightness from 0 to 1.
static inline colour_t colour_of_rgb(uint32_t rgb, float brightness) {
    return (colour_t){(uint8_t)((float)(rgb >> 16 & UINT8_MAX) * brightness),
                      (uint8_t)((float)(rgb >> 8 & UINT8_MAX) * brightness),
                      (uint8_t)((float)(rgb & UINT8_MAX) * brightness), UINT8_MAX};
}

#define UNTEXTURED (-1.0f)

typedef struct {
    vec3 position;
    vec2 uv; // in the block atlas, or UNTEXTURED
    colour_t colour;
} overlay_vertex_t;

typedef struct {
    GLuint vertex_array;
    GLuint buffer;
    ARRAY_OF(overlay_vertex_t) vertices;
} overlay_t;

void overlay_open(overlay_t *overlay);
void overlay_close(overlay_t *overlay);

// If memory runs out, the quad is left out.
void overlay_quad(overlay_t *overlay, const overlay_vertex_t corners[4]);

// Draws the batch and empties it.
bool overlay_flush(overlay_t *overlay, mat4 transform, cr_error *error);
