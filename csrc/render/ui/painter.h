// 2D drawing over the picture. Boxes, text and icons are batched into one draw call.
//
// Positions are in points from the top left. A point is `scale` pixels, and edges snap to pixels.
#pragma once

#include "content/model/models.h"
#include "render/ui/font.h"
#include "render/ui/overlay.h"

typedef struct {
    float x, y, width, height;
} rect_t;

typedef struct {
    // For a box: its half width, half height, corner radius and line width. For a textured quad, a
    // paint_source_t takes the place of the radius, and a mipmap level that of the line width.
    vec4 shape;
    vec2 uv;
    vec3 position;
    colour_t colour;
} paint_vertex_t;

typedef struct {
    font_t font;
    GLuint vertex_array, buffer;
    ARRAY_OF(paint_vertex_t) vertices;
    int pixel_width, pixel_height;
    float scale;
    float width, height; // in points
    float depth;         // each icon gets its own slice of depth, nearer than the last
    int item_atlas_size; // its UVs are in pixels, since it may grow before they are drawn
    bool is_muted;       // text is still measured, but nothing is drawn
} painter_t;

// Close it even if this fails.
bool painter_open(painter_t *painter, cr_error *error);
void painter_close(painter_t *painter);

void painter_begin(painter_t *painter, int pixel_width, int pixel_height, float scale);

// Draws the batch into the bound framebuffer. With `inverts`, white inverts the colour behind it.
bool painter_flush(painter_t *painter, bool inverts, cr_error *error);

void paint_box(painter_t *painter, rect_t box, float radius, colour_t colour);

// A line just inside the box's edge.
void paint_outline(painter_t *painter, rect_t box, float radius, float width, colour_t colour);

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } align_t;

typedef struct {
    float size;
    colour_t colour;
    align_t align;
    weight_t weight;
    bool has_shadow;
} text_style_t;

float paint_measure(painter_t *painter, text_style_t style, text_t text);

// Draws one line, centred vertically. Text that does not fit is cut off with an ellipsis.
void paint_text(painter_t *painter, rect_t box, text_style_t style, const char *text);

// Wrapped lines, from the box's top. Returns their height.
float paint_paragraph(painter_t *painter, rect_t box, text_style_t style, const char *text);

// Used by paint_text.c and paint_item.c. Corners are in pixels, in order around the quad.
typedef enum { SOURCE_GLYPHS = -1, SOURCE_ATLAS = -2, SOURCE_ITEMS = -3 } paint_source_t;
void paint_quad(painter_t *painter, const paint_vertex_t corners[4]);
void paint_pixels(painter_t *painter, rect_t pixels, rect_t uv, const vec4 shape, colour_t colour);

static inline rect_t rect_inset(rect_t box, float across, float down) {
    return (rect_t){box.x + across, box.y + down, box.width - 2 * across, box.height - 2 * down};
}

static inline colour_t colour_faded(colour_t colour, double opacity) {
    colour.alpha = (uint8_t)(colour.alpha * fmin(fmax(opacity, 0), 1));
    return colour;
}
