// The kernel that places a pocket of ore or stone: an ellipsoid, flatter than it is wide, and
// sheared so that no two are alike.
#pragma once

#include "base/numbers.h"
#include "chunk/coordinates.h"
#include "content/block/block.h"
#include "simd/dispatch.h"

// Where an ore goes, and what it replaces. Heights count from the first plane of `cells`.
typedef struct {
    state_t *cells;
    int height;
    state_t rock, deep_rock, block, deep_block;
} ore_placer_t;

// The ore that replaces a state, or the state itself if it is not rock.
static inline state_t ore_for(const ore_placer_t *placer, state_t state) {
    const state_t if_deep = state == placer->deep_rock ? placer->deep_block : state;
    return state == placer->rock ? placer->block : if_deep;
}

typedef struct {
    block_pos_t middle;
    int reach; // along x, shear included
    int radius_x, radius_y, radius_z;
    float tilt;
} pocket_t;

typedef void place_pocket_t(const ore_placer_t *placer, const pocket_t *pocket);
place_pocket_t KERNEL_VERSIONS(place_pocket);
