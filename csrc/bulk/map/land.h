// Chooses the land that a map of a whole world shows.
#pragma once

#include "craton/arrays.h"
#include "world/world.h"

// See cr_world_find_main_land. After a failure, `land` holds nothing to free.
bool world_find_main_land(world_t *world, cr_main_land *land, cr_error *error);
