// Lays out the text of signs on their boards, as an instance for each glyph.
#pragma once

#include "render/entity/entities.h"
#include "render/entity/sign_cache.h"
#include "render/ui/font.h"

// The face of a sign's model that one side's text lies on, within its cell.
typedef struct {
    vec3 centre, normal;
    float width, height; // 0 if it has none
} board_t;

// Zeroed, it is ready for use. The font is not read until some text is in view.
typedef struct {
    sign_cache_t cache;
    font_t font;
    ARRAY_OF(board_t) boards;
    map_t board_by_side; // by state, and whether it is the back
} sign_renderer_t;

void sign_renderer_free(sign_renderer_t *signs);

// Updates the cache, adds the glyphs that are in view, and binds their texture.
bool sign_renderer_add(sign_renderer_t *signs, const entity_sink_t *sink, cr_error *error);
