// Another program's world is played through a save of Craton's own, which holds only the changes.
#pragma once

#include "stream/world.h"

// Where that save is, or will be. It goes by the world's real path and its seed, so that another
// world in the same place gets another save.
bool own_save_folder(const world_t *world, path_t *folder, cr_error *error);
