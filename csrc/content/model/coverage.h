// Coverage masks, for culling faces against partial blocks. A mask has a bit for each square of a
// 16 x 16 grid on one face of a cell. A quad needs the squares that it can be seen through, and is
// culled if the neighbour on that side covers all of them. Masks are interned, so quads and models
// hold only 16-bit ids.
#pragma once

#include "base/map.h"
#include "content/model/geometry.h"

enum { COVERAGE_NONE, COVERAGE_FULL };

typedef struct {
    uint64_t bits[4]; // 16 rows of 16, laid out alike for opposite faces
} coverage_mask_t;

// The table of distinct masks.
typedef struct {
    ARRAY_OF(coverage_mask_t) masks;
    name_map_t by_bytes;
    bool failed; // memory ran out
} coverage_table_t;

bool coverage_table_init(coverage_table_t *table);
void coverage_table_free(coverage_table_t *table);

// Once the table is full, these return a mask that culls less. What a quad covers is on the cell
// face that it points towards.
coverage_t coverage_needed_by(coverage_table_t *table, const geometry_t *quad);
coverage_t coverage_given_by(coverage_table_t *table, const geometry_t *quad);
coverage_t coverage_union(coverage_table_t *table, coverage_t a, coverage_t b);
coverage_t coverage_intersection(coverage_table_t *table, coverage_t a, coverage_t b);

static inline bool coverage_contains(const coverage_table_t *table, coverage_t given,
                                     coverage_t needed) {
    if (given <= COVERAGE_FULL) return given == COVERAGE_FULL;
    uint64_t uncovered = 0;
    for (int i = 0; i < 4; i++)
        uncovered |= table->masks.items[needed].bits[i] & ~table->masks.items[given].bits[i];
    return uncovered == 0;
}
