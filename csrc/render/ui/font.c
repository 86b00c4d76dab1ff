#include "render/ui/font.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "os/system.h"

enum { SMALLEST_FILE = 2048, FILE_SIZE_LIMIT = 32 * 1024 * 1024, TEXTURE_SIDE = 2048, GAP = 1 };
enum { NOT_A_CHARACTER = 0x110000 };

// stb_truetype does not check offsets, and would read past the end of a truncated file.
static bool has_intact_tables(const buffer_t *file) {
    enum { COUNT_AT = 4, FIRST_ENTRY = 12, ENTRY_SIZE = 16, START_AT = 8, LENGTH_AT = 12 };
    if (file->size < SMALLEST_FILE) return false;
    const size_t end = FIRST_ENTRY + ENTRY_SIZE * load_big_endian(file->data + COUNT_AT, 2);
    if (end > file->size) return false;
    for (const uint8_t *entry = file->data + FIRST_ENTRY; entry < file->data + end;
         entry += ENTRY_SIZE)
        if (load_big_endian(entry + START_AT, 4) + load_big_endian(entry + LENGTH_AT, 4) >
            file->size)
            return false;
    return true;
}

bool font_open(font_t *font, glyph_form_t form, cr_error *error) {
    static const char *const NAMES[WEIGHT_COUNT] = {"regular", "heavy"};
    *font = (font_t){.form = form, .side = min_int(TEXTURE_SIDE, gl_limits().texture_side)};
    path_t assets;
    if (!system_asset_folder(&assets, error)) return false;
    for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
        const path_t path = path_format("%s/font/%s.ttf", assets.text, NAMES[weight]);
        buffer_t *file = &font->files[weight];
        if (!file_read_all(path.text, FILE_SIZE_LIMIT, file, error)) return false;
        if (!has_intact_tables(file) || !stbtt_InitFont(&font->faces[weight], file->data, 0))
            return fail(error, CR_DAMAGED, "%s: not a TrueType font, or one that is cut off",
                        path.text);
    }
    const GLint filter = form == GLYPHS_AS_DISTANCES ? GL_LINEAR : GL_NEAREST;
    font->texture = gl_create_texture(UNIT_GLYPHS, GL_TEXTURE_2D, filter, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, font->side, font->side, 0, GL_RED, GL_UNSIGNED_BYTE,
                 NULL);
    return gl_check("making the font's texture", error);
}

void font_close(font_t *font) {
    if (font->texture) glDeleteTextures(1, &font->texture);
    for (int weight = 0; weight < WEIGHT_COUNT; weight++) buffer_free(&font->files[weight]);
    free(font->glyphs.items);
    map_free(&font->glyph_by_key);
}

void font_reset_if_full(font_t *font) {
    if (!font->is_full) return;
    map_free(&font->glyph_by_key);
    font->glyph_by_key = (map_t){0};
    font->glyphs.count = 0;
    font->shelf_x = 0;
    font->shelf_y = 0;
    font->shelf_height = 0;
    font->is_full = false;
}

// Shelf packing: glyphs fill a row from left to right, and then start the next.
static bool find_room(font_t *font, glyph_t *glyph) {
    if (font->shelf_x + glyph->width > font->side) {
        font->shelf_x = 0;
        font->shelf_y += font->shelf_height + GAP;
        font->shelf_height = 0;
    }
    font->is_full |= font->shelf_y + glyph->height > font->side || glyph->width > font->side;
    if (font->is_full) return false;
    glyph->x = font->shelf_x;
    glyph->y = font->shelf_y;
    font->shelf_x += glyph->width + GAP;
    font->shelf_height = max_int(font->shelf_height, glyph->height);
    return true;
}

static void upload(const font_t *font, const glyph_t *glyph, const uint8_t *pixels) {
    gl_bind_texture(UNIT_GLYPHS, GL_TEXTURE_2D, font->texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, glyph->x, glyph->y, glyph->width, glyph->height, GL_RED,
                    GL_UNSIGNED_BYTE, pixels);
}

// A distance field's values span the margin on both sides of an edge, as entity.frag expects.
static uint8_t *rasterise(const font_t *font, const stbtt_fontinfo *face, float scale,
                          int codepoint, glyph_t *glyph) {
    enum { MARGIN = 6, ON_EDGE = 128 };
    if (font->form == GLYPHS_AS_DISTANCES)
        return stbtt_GetCodepointSDF(face, scale, codepoint, MARGIN, ON_EDGE,
                                     (float)ON_EDGE / MARGIN, &glyph->width, &glyph->height,
                                     &glyph->left, &glyph->top);
    return stbtt_GetCodepointBitmap(face, scale, scale, codepoint, &glyph->width, &glyph->height,
                                    &glyph->left, &glyph->top);
}

static uint64_t glyph_key(weight_t weight, int size, uint32_t codepoint) {
    return ((uint64_t)size * WEIGHT_COUNT + weight) << 32 | codepoint;
}

static glyph_t make_glyph(font_t *font, weight_t weight, int size, uint32_t codepoint) {
    const stbtt_fontinfo *face = &font->faces[weight];
    const float scale = stbtt_ScaleForMappingEmToPixels(face, (float)size);
    int advance = 0;
    stbtt_GetCodepointHMetrics(face, (int)codepoint, &advance, NULL);
    glyph_t glyph = {.advance = (float)advance * scale};
    uint8_t *pixels = rasterise(font, face, scale, (int)codepoint, &glyph);
    if (pixels && find_room(font, &glyph)) upload(font, &glyph, pixels);
    else glyph.width = glyph.height = 0;
    stbtt_FreeBitmap(pixels, NULL);
    return glyph;
}

// All characters that the font lacks share one box. Otherwise a street of signs in Chinese would
// fill the texture with copies of it, in every frame.
glyph_t font_glyph(font_t *font, weight_t weight, int size, uint32_t codepoint) {
    const uint64_t key = glyph_key(weight, size, codepoint);
    int index = map_get(&font->glyph_by_key, key);
    if (index != MAP_ABSENT) return font->glyphs.items[index];

    const bool is_in_font = stbtt_FindGlyphIndex(&font->faces[weight], (int)codepoint) != 0;
    const uint64_t shared_key = is_in_font ? key : glyph_key(weight, size, NOT_A_CHARACTER);
    index = map_get(&font->glyph_by_key, shared_key);
    if (index == MAP_ABSENT) {
        const glyph_t glyph = make_glyph(font, weight, size, codepoint);
        if (!array_push(&font->glyphs, glyph)) return glyph;
        index = font->glyphs.count - 1;
        map_put(&font->glyph_by_key, shared_key, index);
    }
    map_put(&font->glyph_by_key, key, index);
    return font->glyphs.items[index];
}

float font_kerning(const font_t *font, weight_t weight, int size, uint32_t first, uint32_t second) {
    const stbtt_fontinfo *face = &font->faces[weight];
    return (float)stbtt_GetCodepointKernAdvance(face, (int)first, (int)second) *
           stbtt_ScaleForMappingEmToPixels(face, (float)size);
}
