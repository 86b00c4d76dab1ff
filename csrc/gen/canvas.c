#include "gen/canvas.h"

#include <string.h>

#include "base/shared.h"

enum { TALLEST_PLANT = 4, CROWN_ABOVE_TRUNK = 8 };

bool canvas_open(canvas_t *canvas, int highest, arena_t *scratch) {
    const extent_t extent = canvas->generator->extent;
    const int height =
        clamp_int((highest - extent.min_y + SECTION_SIZE) & ~SECTION_MASK, 0, extent.height);
    canvas->bottom = extent.min_y;
    canvas->top = extent.min_y + height;
    canvas->cells = arena_zeroed(scratch, (size_t)height * PLANE_CELLS * sizeof(state_t));
    return canvas->cells != NULL;
}

int canvas_highest(const canvas_t *canvas, const stand_t *stand) {
    const int ground = relief_span(canvas->relief, 0, 0, SECTION_SIZE, LEAN_LIMIT).high;
    int highest = max_int(ground, canvas->generator->recipe.terrain.sea_level) + TALLEST_PLANT;
    for (const tree_t *tree = stand->trees; tree < stand->trees + stand->count; tree++)
        highest = max_int(highest, tree->y + tree->def->height.high + CROWN_ABOVE_TRUNK);
    return canvas->site.def ? max_int(highest, canvas->site.ground.high + TALLEST_STRUCTURE)
                            : highest;
}

// A column's biome is the same at every height.
static bool store_biomes(const canvas_t *canvas, block_column_t *column) {
    static const uint8_t ALL_DEFAULT[BIOME_CELLS] = {BIOME_DEFAULT};
    if (!memcmp(canvas->biomes, ALL_DEFAULT, BIOME_CELLS)) return true;
    biome_t layer[BIOME_CELLS];
    for (int i = 0; i < BIOME_CELLS; i++) layer[i] = canvas->biomes[i];
    const size_t count = (size_t)column->section_count * SECTION_BIOMES;
    column->biomes = shared_alloc(count * sizeof(biome_t));
    for (size_t i = 0; column->biomes && i < count; i += BIOME_CELLS)
        memcpy(column->biomes + i, layer, sizeof layer);
    return column->biomes != NULL;
}

block_column_t *canvas_finish(const canvas_t *canvas) {
    block_column_t *column = block_column_create(extent_sections(canvas->generator->extent));
    bool ok = column && store_biomes(canvas, column);
    for (int y = canvas->bottom; ok && y < canvas->top; y += SECTION_SIZE)
        ok = block_column_set_section(column, canvas->generator->registry,
                                      (y - canvas->bottom) >> SECTION_SHIFT,
                                      canvas_cell(canvas, 0, y, 0));
    if (!ok) block_column_release(column);
    return ok ? column : NULL;
}
