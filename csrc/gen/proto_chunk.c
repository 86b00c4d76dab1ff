#include "gen/proto_chunk.h"

#include <assert.h>
#include <string.h>

#include "base/shared.h"

enum { TALLEST_PLANT = 4, CROWN_ABOVE_TRUNK = 8 };

bool proto_chunk_allocate(proto_chunk_t *proto, int highest, arena_t *scratch) {
    assert(!proto->cells);
    const extent_t extent = proto->generator->extent;
    const int height =
        clamp_int((highest - extent.min_y + SECTION_SIZE) & ~SECTION_MASK, 0, extent.height);
    proto->bottom = extent.min_y;
    proto->top = extent.min_y + height;
    proto->cells = arena_alloc(scratch, (size_t)height * PLANE_CELLS * sizeof(state_t));
    return proto->cells != NULL;
}

int proto_chunk_highest(const proto_chunk_t *proto, const tree_list_t *list) {
    int highest =
        max_int(proto->ground.high, proto->generator->settings.terrain.sea_level) + TALLEST_PLANT;
    for (const tree_t *tree = list->trees; tree < list->trees + list->count; tree++)
        highest = max_int(highest, tree->y + tree->def->height.high + CROWN_ABOVE_TRUNK);
    return proto->site.def ? max_int(highest, proto->site.ground.high + TALLEST_STRUCTURE)
                           : highest;
}

// Generated biomes do not vary with height, so one layer is repeated.
static bool store_biomes(const proto_chunk_t *proto, block_column_t *column) {
    static const uint8_t ALL_DEFAULT[BIOME_CELLS] = {BIOME_DEFAULT};
    if (!memcmp(proto->biomes, ALL_DEFAULT, BIOME_CELLS)) return true;
    biome_t layer[BIOME_CELLS];
    for (int i = 0; i < BIOME_CELLS; i++) layer[i] = proto->biomes[i];
    const size_t count = (size_t)column->section_count * SECTION_BIOMES;
    column->biomes = shared_alloc(count * sizeof(biome_t));
    if (!column->biomes) return false;
    for (size_t i = 0; i < count; i += BIOME_CELLS) memcpy(column->biomes + i, layer, sizeof layer);
    return true;
}

static bool store_sections(const proto_chunk_t *proto, block_column_t *column) {
    for (int y = proto->bottom; y < proto->top; y += SECTION_SIZE) {
        const int section = (y - proto->bottom) >> SECTION_SHIFT;
        if (!block_column_set_section(column, proto->generator->registry, section,
                                      proto_chunk_cell(proto, 0, y, 0)))
            return false;
    }
    return true;
}

block_column_t *proto_chunk_finish(const proto_chunk_t *proto) {
    block_column_t *column = block_column_create(extent_sections(proto->generator->extent));
    if (!column) return NULL;
    bool ok = store_biomes(proto, column);
    if (ok) ok = store_sections(proto, column);
    if (ok) return column;
    block_column_release(column);
    return NULL;
}
