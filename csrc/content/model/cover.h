// Which parts of a cell's face are meant, on a grid of sixteenths. A quad is hidden when the part
// that it needs lies within the part that its neighbour covers.
#pragma once

#include "base/map.h"
#include "content/model/geometry.h"

enum { COVER_NONE, COVER_ALL };

typedef struct {
    uint64_t bits[4]; // 16 rows of 16, laid out alike for opposite faces
} cover_mask_t;

// Each distinct mask once.
typedef struct {
    ARRAY_OF(cover_mask_t) masks;
    name_map_t by_bytes;
    bool failed; // for want of memory
} covers_t;

bool covers_start(covers_t *covers);
void covers_free(covers_t *covers);

// Past the table's limit, these err towards hiding less. What a quad gives is
// on the face that it looks out of.
cover_t cover_needed_by(covers_t *covers, const geometry_t *quad);
cover_t cover_given_by(covers_t *covers, const geometry_t *quad);
cover_t cover_union(covers_t *covers, cover_t a, cover_t b);
cover_t cover_intersection(covers_t *covers, cover_t a, cover_t b);

static inline bool cover_contains(const covers_t *covers, cover_t given, cover_t needed) {
    if (given <= COVER_ALL) return given == COVER_ALL;
    uint64_t bare = 0;
    for (int i = 0; i < 4; i++)
        bare |= covers->masks.items[needed].bits[i] & ~covers->masks.items[given].bits[i];
    return bare == 0;
}
