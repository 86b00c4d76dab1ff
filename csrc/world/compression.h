// Encodes and compresses chunks on the workers. That is most of the cost of a save, and would
// otherwise all fall on the one thread that writes.
#pragma once

#include "world/world.h"

// Waits until it has set each snapshot's `deflated`, which the caller must free. That stays NULL if
// the target's format cannot take it, if the others have used a quarter of the cache's limit, or if
// anything fails. The store then encodes the chunk itself, and reports any error.
void world_compress_chunks(world_t *world, const store_t *target, chunk_snapshot_t *chunks,
                           int count);
