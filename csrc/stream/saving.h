// Getting chunks onto the disk, and then out of memory. One save runs at a time.
#pragma once

#include "stream/world.h"

// Hands every unsaved chunk to the writer and returns at once. Does nothing while a save is under
// way. The outcome arrives in `save_failure` when the writer's pool is collected; after a failure
// the chunks are unsaved again.
void world_begin_save(world_t *world);

// Returns when the whole world is durable.
bool world_save(world_t *world, cr_error *error);

// Gives a world in memory its folder, and saves it.
bool world_save_as(world_t *world, const char *folder, cr_error *error);

// False, with the chunk still resident, if dropping it would lose something.
bool world_try_unload(world_t *world, int slot);

// Saves first, if any of them needs it. Those that would still be lost stay.
bool world_unload(world_t *world, const chunk_pos_t *chunks, int count, cr_error *error);

// Over the cache limit, saves, and drops the chunks that have gone unused longest.
bool world_trim(world_t *world, cr_error *error);
