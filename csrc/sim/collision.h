// A box swept against the blocks' own boxes, an axis at a time, so that no speed can tunnel.
#pragma once

#include "world/terrain.h"

typedef struct {
    double min[AXIS_COUNT];
    double max[AXIS_COUNT];
} body_t;

// Moves the body up to `distance` along an axis, and returns how far it went. Boxes that it is
// already inside do not hold it. With `walled`, it cannot enter a chunk that has no blocks.
double body_sweep(body_t *body, const terrain_t *terrain, int axis, double distance, bool walled);

bool body_overlaps(const body_t *body, shape_t shape, block_pos_t at);
