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

// Besides a plain square, overlay.frag can draw these.
typedef enum { SHAPE_SQUARE, SHAPE_PUFF, SHAPE_SPARKLE, SHAPE_FLAME } overlay_shape_t;

// The UVs of a shape's top left and bottom right.
static inline void overlay_shape_uvs(overlay_shape_t shape, vec2 corners[2]) {
    const float middle = shape == SHAPE_SQUARE ? UNTEXTURED : -2 * (float)shape;
    const float half = shape == SHAPE_SQUARE ? 0 : 0.5f;
    glm_vec2_copy((vec2){middle - half, -half}, corners[0]);
    glm_vec2_copy((vec2){middle + half, half}, corners[1]);
}

typedef struct {
    vec3 position;
    vec2 uv; // in the block atlas, or UNTEXTURED, or from overlay_shape_uvs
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
