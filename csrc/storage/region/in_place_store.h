// Writes edits into one of Minecraft's own Anvil worlds, where it lies.
#pragma once

#include "storage/store.h"

// Locks a store that region_store_find has opened, and makes it writable. If the world has been
// played in Craton before, this reads that player and time into the level.
bool in_place_store_make_writable(store_t *store, const cr_world_def *def, level_t *level,
                                  cr_error *error);
