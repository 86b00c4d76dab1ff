// The states and biomes that no definition covers get their ids when a chunk that names them is
// decoded. A call whose answer must not depend on which chunks those were searches the store first.
#pragma once

#include "craton/arrays.h"
#include "world/world.h"

// Gives an id to every state and biome in the store. Only the first call reads it.
bool world_find_all_names(world_t *world, cr_error *error);

// These read the store only as far as it takes for the state, or for a match of each pattern, to
// have an id. It is no failure if there is none.
bool world_find_state(world_t *world, text_t state, cr_error *error);
bool world_find_selection(world_t *world, const cr_selection *selection, cr_error *error);

// Appends all those names as NBT, in the order of their ids.
bool world_export_names(world_t *world, buffer_t *nbt, cr_error *error);

// Gives them the same ids in another opening of the world, which has read no chunk yet.
bool world_import_names(world_t *world, const uint8_t *nbt, size_t size, cr_error *error);
