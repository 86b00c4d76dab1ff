// Collision of an axis-aligned bounding box, the body, with the blocks' collision boxes.
//
// A move is resolved one axis at a time. The body is extended along the move, and each block box in
// that swept volume that overlaps the body on the other two axes clips the distance to the gap
// between them. Since the whole path is tested, no speed can tunnel through a block, and since the
// axes are separate, a body slides along walls.
#pragma once

#include "chunk/terrain.h"

typedef struct {
    double min[AXIS_COUNT];
    double max[AXIS_COUNT];
} body_t;

// Moves the body up to `distance` along an axis, and returns how far it went. Boxes that it already
// overlaps do not stop it. With `missing_is_solid`, it cannot enter a chunk that has no blocks.
double body_sweep(body_t *body, const terrain_t *terrain, int axis, double distance,
                  bool missing_is_solid);

bool bodies_intersect(const body_t *a, const body_t *b);
bool body_overlaps(const body_t *body, shape_t shape, block_pos_t at);

// A list of bodies. Zeroed, it is empty.
typedef struct {
    const body_t *items;
    int count;
} bodies_t;

static inline bool bodies_overlap(bodies_t bodies, shape_t shape, block_pos_t at) {
    for (int i = 0; i < bodies.count; i++)
        if (body_overlaps(&bodies.items[i], shape, at)) return true;
    return false;
}

// Finds the shortest move along one axis that frees a body from all blocks: at most one cell in any
// direction, or else any distance upwards. Returns false if it overlaps none.
bool body_find_escape(const body_t *body, const terrain_t *terrain, int *axis, double *distance);

// Both corners are included.
typedef struct {
    block_pos_t low, high;
} cell_range_t;

// The cells whose boxes could touch the body. There is a margin of one cell, since a box such as a
// fence's extends beyond its own.
cell_range_t cells_near(const body_t *body);

// These two iterate over a range, starting at `low`, with x fastest and y slowest.
static inline bool cell_range_holds(cell_range_t range, block_pos_t at) {
    return at.y <= range.high.y;
}

static inline block_pos_t cell_range_next(cell_range_t range, block_pos_t at) {
    if (at.x < range.high.x) return (block_pos_t){at.x + 1, at.y, at.z};
    if (at.z < range.high.z) return (block_pos_t){range.low.x, at.y, at.z + 1};
    return (block_pos_t){range.low.x, at.y + 1, range.low.z};
}
