// Coverage masks, for culling faces against partial blocks. A mask has a bit for each square of a
// 16 x 16 grid on one face of a cell. A quad needs the squares that it can be seen through, and is
// culled if the neighbour on that side covers all of them. Masks are interned, so quads and models
// hold only 16-bit ids.
#pragma once

#include "base/map.h"
#include "content/model/geometry.h"

enum { COVER_NONE, COVER_ALL };

typedef struct {
    uint64_t bits[4]; // 16 rows of 16, laid out alike for opposite faces
} coverage_mask_t;

// The table of distinct masks.
typedef struct {
    ARRAY_OF(coverage_mask_t) masks;
    name_map_t by_bytes;
    bool failed; // memory ran out
} covers_t;

bool covers_start(covers_t *table);
void covers_free(covers_t *table);

// Once the table is full, these return a mask that culls less. What a quad covers is on the cell
// face that it points towards.
cover_t coverage_needed_by(covers_t *table, const geometry_t *quad);
cover_t coverage_given_by(covers_t *table, const geometry_t *quad);
cover_t coverage_union(covers_t *table, cover_t a, cover_t b);
cover_t coverage_intersection(covers_t *table, cover_t a, cover_t b);

static inline bool cover_contains(const covers_t *table, cover_t given, cover_t needed) {
    if (given <= COVER_ALL) return given == COVER_ALL;
    uint64_t uncovered = 0;
    for (int i = 0; i < 4; i++)
        uncovered |= table->masks.items[needed].bits[i] & ~table->masks.items[given].bits[i];
    return uncovered == 0;
}
