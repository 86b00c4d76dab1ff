// Getting chunks onto the disk. One save runs at a time.
//
// An edit reaches the store only when the world is saved, so that until then it can be rolled back.
// Generated land may be stored sooner, to make room. In a world that autosaves, so may edits.
#pragma once

#include "world/world.h"

// Returns when the whole world is durable.
bool world_save(world_t *world, cr_error *error);

// Gives a world in memory its folder, and saves it.
bool world_save_as(world_t *world, const char *folder, cr_error *error);

// Whether an unsaved chunk may be stored before the world is saved.
bool world_may_store_early(const world_t *world, chunk_pos_t chunk);

// Stores all such chunks, lit, and returns when they are durable.
bool world_store_early(world_t *world, cr_error *error);

// Hands those chunks to the writer thread without lighting them, and returns at once. Does nothing
// while a save is in progress. The result arrives in the save's `failure` when the writer's jobs
// are collected; after a failure the chunks are unsaved again.
void world_begin_save(world_t *world);
