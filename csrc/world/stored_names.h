// Finds the unknown states and biomes in a world's store. Each gets its id when the first chunk
// that names it is decoded. So a call whose answer must not depend on which chunks have been read
// searches the store first.
#pragma once

#include "craton/arrays.h"
#include "world/world.h"

// Gives an id to every state and biome in the store. Only the first call reads it.
bool world_find_all_names(world_t *world, cr_error *error);

// These read the store only until the state, or a match for each pattern, has an id. Finding none
// is not a failure.
bool world_find_state(world_t *world, text_t state, cr_error *error);
bool world_find_selection(world_t *world, const cr_selection *selection, cr_error *error);

// Appends all those names as NBT, in the order of their ids.
bool world_export_names(world_t *world, buffer_t *nbt, cr_error *error);

// Gives the exported names the same ids in another instance of the world, which must not have read
// a chunk yet.
bool world_import_names(world_t *world, const uint8_t *nbt, size_t size, cr_error *error);
