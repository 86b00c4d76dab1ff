// A glyph cache. stb_truetype rasterises each glyph at the size at which it is shown, into one
// texture.
#pragma once

#include <stb_truetype.h>

#include "base/map.h"
#include "render/gl/gl.h"

typedef enum { WEIGHT_REGULAR, WEIGHT_HEAVY, WEIGHT_COUNT } weight_t;

// A signed distance field stays sharp at any size, and has a margin around each glyph.
typedef enum { GLYPHS_AS_COVERAGE, GLYPHS_AS_DISTANCES } glyph_form_t;

// In pixels.
typedef struct {
    int x, y, width, height; // in the texture
    int left, top;           // from the pen, on the baseline
    float advance;
} glyph_t;

typedef struct {
    buffer_t files[WEIGHT_COUNT];
    stbtt_fontinfo faces[WEIGHT_COUNT];
    glyph_form_t form;
    GLuint texture;
    int side;
    int shelf_x, shelf_y, shelf_height; // glyphs are packed in rows
    bool is_full;
    ARRAY_OF(glyph_t) glyphs;
    map_t glyph_by_key;
} font_t;

// Close it even if this fails.
bool font_open(font_t *font, glyph_form_t form, cr_error *error);
void font_close(font_t *font);

// Call between frames. If the texture has filled up, this empties the cache.
void font_reset_if_full(font_t *font);

// If the texture is full, a new glyph is blank for this frame.
glyph_t font_glyph(font_t *font, weight_t weight, int size, uint32_t codepoint);
float font_kerning(const font_t *font, weight_t weight, int size, uint32_t first, uint32_t second);
