// The search goes down through the sections, until every column has its top.
#include "bulk/tops.h"

#include "chunk/cell_mask.h"
#include "chunk/overlap_copy.h"

typedef struct {
    const registry_t *registry;
    top_kind_t kind;
    int16_t ys[PLANE_CELLS]; // in the order of cell_index(); NO_TOP until one is found
} top_search_t;

static inline bool is_of_kind(const registry_t *registry, top_kind_t kind, state_t state) {
    const height_class_t height_class = registry->height_class[state];
    if (kind == TOP_GROUND)
        return height_class == HEIGHT_CLASS_GROUND && registry->has_model[state];
    if (height_class == HEIGHT_CLASS_AIR) return false;
    return kind == TOP_ANY || state_has(registry, state, TRAIT_VISIBLE);
}

static inline bool counts_as_top(void *context, state_t state) {
    const top_search_t *search = context;
    return is_of_kind(search->registry, search->kind, state);
}

// Each of these searches one section, from `from_y` down to its floor, and says whether the search
// is finished.

static bool search_uniform(top_search_t *search, state_t state, int from_y) {
    if (!counts_as_top(search, state)) return false;
    for (int i = 0; i < PLANE_CELLS; i++)
        search->ys[i] = (int16_t)(search->ys[i] == NO_TOP ? from_y : search->ys[i]);
    return true;
}

static bool search_palette(top_search_t *search, const block_section_t *section, int from_y) {
    const uint64_t entries = palette_select(&section->palette, counts_as_top, search);
    if (entries == 0) return false;
    _Alignas(SHARED_ALIGNMENT) uint8_t spare[SECTION_CELLS];
    uint8_t heights[PLANE_CELLS];
    const uint8_t *indices = section_indices(section, spare);
    const int planes = (from_y & SECTION_MASK) + 1;
    PICK_KERNEL(measure_columns)(indices, section->palette.size, entries, planes, heights);
    const int16_t below_floor = (int16_t)(from_y - planes);
    int16_t signs = 0;
    for (int i = 0; i < PLANE_CELLS; i++) {
        const int16_t y = (int16_t)(heights[i] == 0 ? NO_TOP : below_floor + heights[i]);
        const int16_t highest = (int16_t)(search->ys[i] > y ? search->ys[i] : y);
        search->ys[i] = highest;
        signs = (int16_t)(signs | highest);
    }
    return signs >= 0;
}

static bool search_flat(top_search_t *search, const state_t *states, int from_y) {
    const int floor_y = from_y & ~SECTION_MASK;
    bool is_finished = true;
    for (int i = 0; i < PLANE_CELLS; i++) {
        if (search->ys[i] != NO_TOP) continue;
        int y = from_y;
        while (y >= floor_y && !counts_as_top(search, states[cell_index(0, y, 0) + i])) y--;
        if (y >= floor_y) search->ys[i] = (int16_t)y;
        else is_finished = false;
    }
    return is_finished;
}

static bool search_section(top_search_t *search, const read_chunk_t *chunk, int from_y) {
    const int index = from_y >> SECTION_SHIFT;
    assert(index < chunk->blocks->section_count);
    if (chunk->packed) packed_sections_unpack(chunk->packed, index);
    const block_section_t *section = chunk->blocks->sections[index];
    if (!section) return search_uniform(search, chunk->blocks->uniform[index], from_y);
    if (section->form == SECTION_FLAT)
        return search_flat(search, section_flat_states(section), from_y);
    return search_palette(search, section, from_y);
}

// The columns that are not wanted start as if they had been found.
static void mark_wanted(top_search_t *search, const overlap_t *level) {
    const bool wants_all = level->count[AXIS_X] * level->count[AXIS_Z] == PLANE_CELLS;
    for (int i = 0; i < PLANE_CELLS; i++) search->ys[i] = wants_all ? NO_TOP : INT16_MAX;
    if (wants_all) return;
    FOR_EACH_ROW (row, level)
        for (int k = 0; k < row.count; k++) search->ys[row_cell(row, k) % PLANE_CELLS] = NO_TOP;
}

void find_tops(const read_chunk_t *chunk, const registry_t *registry, top_kind_t kind,
               const overlap_t *level, int16_t tops[PLANE_CELLS]) {
    assert(level->count[AXIS_Y] == 1);
    top_search_t search;
    search.registry = registry;
    search.kind = kind;
    mark_wanted(&search, level);
    int y = chunk->blocks ? level->low[AXIS_Y] : NO_TOP;
    while (y >= 0 && !search_section(&search, chunk, y)) y = (y & ~SECTION_MASK) - 1;
    plane_transpose((const uint16_t *)search.ys, (uint16_t *)tops);
}

int find_top_below(const read_chunk_t *chunk, const registry_t *registry, top_kind_t kind,
                   block_pos_t from) {
    for (int y = from.y; y >= 0; y--) {
        if (chunk->packed) packed_sections_unpack(chunk->packed, y >> SECTION_SHIFT);
        if (is_of_kind(registry, kind, block_column_get(chunk->blocks, from.x, y, from.z)))
            return y;
    }
    return NO_TOP;
}
