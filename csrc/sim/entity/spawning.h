// Making new entities.
#pragma once

#include "sim/entity/entity_chunks.h"

enum { GAME_TICKS_PER_SECOND = 20 };

// One of this type at rest, as Minecraft's /summon makes it. An item still needs its stack.
entity_t entity_new(const entities_t *entities, entity_kind_t kind,
                    const double position[AXIS_COUNT]);

// Gives it a UUID, and returns its index. NO_INDEX after a failure, which is CR_REFUSED if its
// chunk cannot store it.
int spawn_entity(entities_t *entities, entity_t entity, cr_error *error);

// It does nothing where entities cannot exist. The fuse is in game ticks.
bool spawn_lit_tnt(entities_t *entities, block_pos_t at, int fuse, cr_error *error);

static inline double random_between(uint64_t *state, double low, double high) {
    enum { STEPS = 1 << 24 };
    return low + (high - low) * random_below(state, STEPS) / STEPS;
}
