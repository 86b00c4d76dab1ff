// Mirrors and rotates a state, for pasting a structure. It reads only the names and values of the
// properties, so it also works on packs' blocks and on unknown ones.
#pragma once

#include "content/block/state_name.h"

// One of the eight symmetries of a square. The mirror comes first. All zeros is the identity.
typedef struct {
    bool is_mirrored;  // x is negated, so east and west change places
    int quarter_turns; // clockwise seen from above, so that north becomes east; from 0 to 3
} transform_t;

static inline bool transform_is_identity(transform_t transform) {
    return !transform.is_mirrored && transform.quarter_turns == 0;
}

// The transform that does one and then the other.
static inline transform_t transform_then(transform_t first, transform_t second) {
    const int turns =
        second.is_mirrored ? QUARTER_TURNS - first.quarter_turns : first.quarter_turns;
    return (transform_t){first.is_mirrored != second.is_mirrored,
                         (turns + second.quarter_turns) % QUARTER_TURNS};
}

static inline transform_t transform_inverse(transform_t transform) {
    if (transform.is_mirrored) return transform;
    return (transform_t){false, (QUARTER_TURNS - transform.quarter_turns) % QUARTER_TURNS};
}

static const transform_t MIRROR_X = {true, 0};
static const transform_t MIRROR_Z = {true, 2};

property_pair_t property_transformed(property_pair_t pair, transform_t transform);
state_name_t state_name_transformed(state_name_t name, transform_t transform);
