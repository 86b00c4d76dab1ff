// Evicts chunks from memory without losing any. A chunk that a ticket covers leaves only if it is
// unloaded explicitly, and the ticket then loads it again.
#pragma once

#include "world/world.h"

// False, with the chunk still resident, if dropping it would lose something.
bool world_try_unload(world_t *world, int slot);

// Evicts some of the chunks that tickets have left behind, and starts saving those that need it.
// Never waits. A failure to write is put in the save's `failure`.
void world_evict_uncovered(world_t *world);

// The same, until there are none.
void world_evict_all_uncovered(world_t *world);

// Saves the world first, if it has a folder and any chunk is unsaved. Chunks whose edits would be
// lost stay resident.
bool world_unload(world_t *world, const chunk_pos_t *chunks, int count, cr_error *error);

// If the cache is over its limit, drops or spills the least recently used chunks.
bool world_evict_least_used(world_t *world, cr_error *error);

// The same, but only once enough chunks have been loaded since the last time, and after storing
// those that may be stored early.
bool world_trim(world_t *world, cr_error *error);
