// Getting chunks out of memory, without losing any.
#pragma once

#include "world/world.h"

// False, with the chunk still resident, if dropping it would lose something.
bool world_try_unload(world_t *world, int slot);

// The same, but one that must wait for the next save goes to the spill file. A failure to write
// there is put in `save_failure`.
bool world_try_evict(world_t *world, int slot);

// Saves the world first, if it has a folder and any chunk is unsaved. Those that would be lost
// stay.
bool world_unload(world_t *world, const chunk_pos_t *chunks, int count, cr_error *error);

// Over the cache limit, drops or spills the chunks that have gone unused longest.
bool world_evict_least_used(world_t *world, cr_error *error);

// The same once enough chunks have been loaded, after storing those that may be stored early.
bool world_trim(world_t *world, cr_error *error);
