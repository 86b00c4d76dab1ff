// Another program's world is never written to. It is played through a save of changes: a Craton
// world in the player's saves folder that holds only the edited chunks.
#pragma once

#include "world/world.h"

// Looks among the player's saves for the one that holds the changes to this world, even if the
// world has been moved since. `folder` is left empty if there is none.
bool save_of_changes_find(world_t *world, path_t *folder, cr_error *error);

// A free folder for a new one.
bool save_of_changes_choose_folder(const world_t *world, path_t *folder, cr_error *error);
