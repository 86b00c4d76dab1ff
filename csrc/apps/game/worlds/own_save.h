// Another program's world is played through a save of Craton's own, which holds only the changes.
#pragma once

#include "world/world.h"

// Looks among the player's saves for the one that holds the changes to this world, even if the
// world has been moved since. `folder` is left empty if there is none.
bool own_save_find(world_t *world, path_t *folder, cr_error *error);

// A free folder for a new one.
bool own_save_choose_folder(const world_t *world, path_t *folder, cr_error *error);
