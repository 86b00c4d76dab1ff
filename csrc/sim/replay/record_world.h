// The world's description in a recording: enough to create an equivalent world in memory.
#pragma once

#include "codec/nbt.h"
#include "world/world.h"

void record_put_world(buffer_t *nbt, const world_t *world);

// `def` gives the packs, the threads and the cache. A pack that the recording names and that is
// missing becomes a warning among the world's findings.
world_t *record_read_world(nbt_t root, const cr_world_def *def, cr_error *error);

// Whether a replay can generate the world's land. If not, all the chunks that it needs are
// recorded.
static inline bool record_has_generator(const world_t *world) {
    return world->generator && !world_has_grown(world);
}
