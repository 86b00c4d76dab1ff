// A box swept against the blocks' own boxes, an axis at a time, so that no speed can tunnel.
#pragma once

#include "chunk/terrain.h"

typedef struct {
    double min[AXIS_COUNT];
    double max[AXIS_COUNT];
} body_t;

// Moves the body up to `distance` along an axis, and returns how far it went. Boxes that it is
// already inside do not hold it. With `walled`, it cannot enter a chunk that has no blocks.
double body_sweep(body_t *body, const terrain_t *terrain, int axis, double distance, bool walled);

bool body_overlaps(const body_t *body, shape_t shape, block_pos_t at);

// All zeros is none.
typedef struct {
    const body_t *items;
    int count;
} bodies_t;

static inline bool bodies_overlap(bodies_t bodies, shape_t shape, block_pos_t at) {
    for (int i = 0; i < bodies.count; i++)
        if (body_overlaps(&bodies.items[i], shape, at)) return true;
    return false;
}

// The shortest move along one axis that takes a body out of all blocks: up to one cell in any
// direction, or else as far up as it takes. False if it is in none.
bool body_find_escape(const body_t *body, const terrain_t *terrain, int *axis, double *distance);

// Both corners are included.
typedef struct {
    block_pos_t low, high;
} cell_range_t;

// One cell more on every side, since a box such as a fence's may stand out of its own.
cell_range_t cells_near(const body_t *body);

// For a loop from `low`, which visits x fastest and y slowest.
static inline bool cell_range_holds(cell_range_t range, block_pos_t at) {
    return at.y <= range.high.y;
}

static inline block_pos_t cell_range_next(cell_range_t range, block_pos_t at) {
    if (at.x < range.high.x) return (block_pos_t){at.x + 1, at.y, at.z};
    if (at.z < range.high.z) return (block_pos_t){range.low.x, at.y, at.z + 1};
    return (block_pos_t){range.low.x, at.y + 1, range.low.z};
}
