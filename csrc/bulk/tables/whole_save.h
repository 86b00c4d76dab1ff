// Finds the save that a world is one dimension of.
#pragma once

#include "world/world.h"

// The store itself, unless it is a save of changes.
static inline const store_t *original_store(const store_t *store) {
    return store->base ? store->base : store;
}

// The folder that has the players and the overworld. For a save of changes it is the original's,
// and for a Bukkit server's Nether or End it is the one beside them. The world must have a store.
bool find_save_folder(const world_t *world, path_t *folder, cr_error *error);
