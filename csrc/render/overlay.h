// Plain coloured or textured shapes, built afresh each frame: the HUD and the aimed block's
// outline.
#pragma once

#include <cglm/cglm.h>

#include "base/buffer.h"
#include "render/gl.h"

typedef struct {
    uint8_t red, green, blue, alpha;
} colour_t;

#define UNTEXTURED (-1.0f)

typedef struct {
    vec3 position;
    vec2 uv; // in the block atlas, or UNTEXTURED
    colour_t colour;
} overlay_vertex_t;

typedef struct {
    GLuint program;
    GLuint vertex_array;
    GLuint buffer;
    ARRAY_OF(overlay_vertex_t) vertices;
} overlay_t;

bool overlay_open(overlay_t *overlay, cr_error *error);
void overlay_close(overlay_t *overlay);

// Shapes for which there is no memory are left out.
void overlay_line(overlay_t *overlay, const vec3 from, const vec3 to, colour_t colour);
void overlay_quad(overlay_t *overlay, const overlay_vertex_t corners[4]);
void overlay_rectangle(overlay_t *overlay, int x, int y, int width, int height, colour_t colour);

// Draws what has been added, as GL_LINES or GL_TRIANGLES, and forgets it.
void overlay_flush(overlay_t *overlay, GLenum primitive, mat4 transform);
