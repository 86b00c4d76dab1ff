// A roof is the highest layer of a chunk that is nearly all bedrock, or else nearly all opaque. So
// what players have built on top of it is passed over. Each chunk is judged by itself, and a map of
// an area is therefore the same as that part of a larger map.
//
// The rock under a roof is riddled with small caves, whose floors would speckle the map. So a
// column shows the floor of its first tall opening, or of its tallest if it has only low ones.
#include "bulk/map/roof.h"

#include "bulk/tops.h"
#include "chunk/cell_mask.h"

enum {
    ROOF_CELLS = PLANE_CELLS * 3 / 4, // of one layer, which leaves room for holes
    BEDROCK_THICKNESS = 5,
    TALL_OPENING = 12,
    NO_ROOF = -1,
    PLANE_WORDS = PLANE_CELLS / WORD_CELLS,
};

static inline bool is_bedrock(void *context, state_t state) {
    return state == ((const roof_search_t *)context)->bedrock;
}

static inline bool is_opaque(void *context, state_t state) {
    return state_has(((const roof_search_t *)context)->registry, state, TRAIT_OPAQUE);
}

static int highest_full_layer(const cell_mask_t *mask) {
    for (int y = SECTION_MASK; y >= 0; y--) {
        int count = 0;
        for (int i = 0; i < PLANE_WORDS; i++)
            count += __builtin_popcountll(mask->words[y * PLANE_WORDS + i]);
        if (count >= ROOF_CELLS) return y;
    }
    return NO_ROOF;
}

// The lowest section is left out, since the bedrock there is the world's floor.
static int find_roof(roof_search_t search, const read_chunk_t *chunk, state_filter_t *test) {
    const block_column_t *column = chunk->blocks;
    for (int index = column->section_count - 1; index > 0; index--) {
        const packed_section_t *packed = packed_section(chunk->packed, index);
        if (packed && palette_select(&packed->palette, test, &search) == 0) continue;
        packed_sections_unpack(chunk->packed, index);
        int y = NO_ROOF;
        cell_mask_t mask;
        if (!column->sections[index]) {
            if (test(&search, column->uniform[index])) y = SECTION_MASK;
        } else if (section_select(column->sections[index], test, &search, &mask)) {
            y = highest_full_layer(&mask);
        }
        if (y != NO_ROOF) return index * SECTION_SIZE + y;
    }
    return NO_ROOF;
}

// The search's state for each column, as it goes down. The words have a bit for each.
typedef struct {
    uint64_t is_open[PLANE_WORDS]; // its last cell was invisible
    uint64_t is_done[PLANE_WORDS]; // it has had a tall opening
    int16_t opened_at[PLANE_CELLS];
    int16_t tallest[PLANE_CELLS]; // the height of the opening over its floor, or 0
    int16_t floor_ys[PLANE_CELLS];
} descent_t;

// Looks only at the columns in which an opening starts or ends. Says whether all are done.
static bool descend(descent_t *descent, const uint16_t *visible_rows, int y) {
    uint64_t is_visible[PLANE_WORDS];
    memcpy(is_visible, visible_rows, sizeof is_visible);
    uint64_t are_all_done = UINT64_MAX;
    for (int i = 0; i < PLANE_WORDS; i++) {
        uint64_t starts = ~descent->is_done[i] & ~descent->is_open[i] & ~is_visible[i];
        uint64_t ends = ~descent->is_done[i] & descent->is_open[i] & is_visible[i];
        descent->is_open[i] = ~is_visible[i];
        while (starts) descent->opened_at[i * WORD_CELLS + take_lowest_bit(&starts)] = (int16_t)y;
        while (ends) {
            const int bit = take_lowest_bit(&ends);
            const int column = i * WORD_CELLS + bit;
            const int height = descent->opened_at[column] - y;
            if (height <= descent->tallest[column]) continue;
            descent->tallest[column] = (int16_t)height;
            descent->floor_ys[column] = (int16_t)y;
            if (height >= TALL_OPENING) descent->is_done[i] |= UINT64_C(1) << bit;
        }
        are_all_done &= descent->is_done[i];
    }
    return are_all_done == UINT64_MAX;
}

static void descend_from(descent_t *descent, const registry_t *registry, const read_chunk_t *chunk,
                         int y) {
    while (y >= 0) {
        const int index = y >> SECTION_SHIFT;
        packed_sections_unpack(chunk->packed, index);
        const uint16_t *rows = block_column_mask(chunk->blocks, registry, index, TRAIT_VISIBLE);
        for (; y >= index * SECTION_SIZE; y--)
            if (descend(descent, &rows[(y & SECTION_MASK) * SECTION_SIZE], y)) return;
    }
}

bool find_floors_under_roof(const roof_search_t *search, const read_chunk_t *chunk,
                            floors_t *floors) {
    if (!chunk->blocks) return false;
    int roof = find_roof(*search, chunk, is_bedrock);
    const bool is_of_bedrock = roof != NO_ROOF;
    if (!is_of_bedrock && search->is_declared) roof = find_roof(*search, chunk, is_opaque);
    if (roof == NO_ROOF) return false;

    descent_t descent = {0};
    descend_from(&descent, search->registry, chunk, roof - 1);
    int floor_count = 0;
    int solid_count = 0;
    for (int i = 0; i < PLANE_CELLS; i++) {
        const bool has_floor = descent.tallest[i] > 0;
        const bool is_open = descent.is_open[i / WORD_CELLS] >> i % WORD_CELLS & 1;
        floors->is_solid[i] = !has_floor && !is_open;
        floors->ys[i] = (int16_t)(has_floor ? descent.floor_ys[i] : NO_TOP);
        if (floors->is_solid[i]) floors->ys[i] = (int16_t)(roof - BEDROCK_THICKNESS);
        floor_count += has_floor;
        solid_count += floors->is_solid[i];
    }
    // A layer with no floor beneath it is itself the ground, unless it is bedrock over solid rock.
    return floor_count > 0 || (is_of_bedrock && solid_count == PLANE_CELLS);
}
