// A roof is the highest layer of a chunk that is nearly all bedrock, or else nearly all opaque. So
// what players have built on top of it is passed over. Each chunk is judged by itself, and a map of
// an area is therefore the same as that part of a larger map.
//
// The rock under a roof is riddled with small caves, whose floors would speckle the map. So a
// column shows the floor of its first tall opening, or of its tallest if it has only low ones.
#include "bulk/map_roof.h"

#include "bulk/tops.h"
#include "chunk/cell_mask.h"

enum {
    ROOF_CELLS = PLANE_CELLS * 3 / 4, // of one layer, which leaves room for holes
    BEDROCK_THICKNESS = 5,
    TALL_OPENING = 12,
    NO_ROOF = -1,
};

static inline bool is_bedrock(void *context, state_t state) {
    return state == ((const roof_search_t *)context)->bedrock;
}

static inline bool is_opaque(void *context, state_t state) {
    return state_has(((const roof_search_t *)context)->registry, state, TRAIT_OPAQUE);
}

static int highest_full_layer(const cell_mask_t *mask) {
    enum { PLANE_WORDS = PLANE_CELLS / WORD_CELLS };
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

// The search's state for each column, as it goes down.
typedef struct {
    int16_t ys[PLANE_CELLS];
    int16_t tallest[PLANE_CELLS]; // the height of the opening above that y
    int16_t open[PLANE_CELLS];    // the number of invisible cells since the last visible one
} descent_t;

// Says whether every column has had a tall opening.
static bool descend(descent_t *restrict descent, const uint8_t *restrict is_visible, int16_t y) {
    int16_t lowest = TALL_OPENING;
    for (int i = 0; i < PLANE_CELLS; i++) {
        const int16_t open = descent->open[i];
        const int16_t capped = (int16_t)(open < TALL_OPENING ? open : TALL_OPENING);
        const int16_t ended = (int16_t)(is_visible[i] ? capped : 0);
        const bool is_taller = ended > descent->tallest[i];
        const int16_t tallest = (int16_t)(is_taller ? ended : descent->tallest[i]);
        descent->ys[i] = (int16_t)(is_taller ? y : descent->ys[i]);
        descent->tallest[i] = tallest;
        descent->open[i] = (int16_t)(is_visible[i] ? 0 : open + 1);
        lowest = (int16_t)(tallest < lowest ? tallest : lowest);
    }
    return lowest == TALL_OPENING;
}

static void descend_from(descent_t *descent, const registry_t *registry, const read_chunk_t *chunk,
                         int y) {
    while (y >= 0) {
        const int index = y >> SECTION_SHIFT;
        cell_mask_t mask;
        _Alignas(SHARED_ALIGNMENT) uint8_t is_visible[SECTION_CELLS];
        packed_sections_unpack(chunk->packed, index);
        memcpy(mask.rows, block_column_mask(chunk->blocks, registry, index, TRAIT_VISIBLE),
               sizeof mask);
        cell_mask_expand(&mask, is_visible);
        for (; y >= index * SECTION_SIZE; y--)
            if (descend(descent, &is_visible[cell_index(0, y, 0)], (int16_t)y)) return;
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
        floors->is_solid[i] = !has_floor && descent.open[i] == 0;
        floors->ys[i] = (int16_t)(has_floor ? descent.ys[i] : NO_TOP);
        if (floors->is_solid[i]) floors->ys[i] = (int16_t)(roof - BEDROCK_THICKNESS);
        floor_count += has_floor;
        solid_count += floors->is_solid[i];
    }
    // A layer with no floor beneath it is itself the ground, unless it is bedrock over solid rock.
    return floor_count > 0 || (is_of_bedrock && solid_count == PLANE_CELLS);
}
