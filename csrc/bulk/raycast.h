// Casts many rays through a world, and loads the chunks that they cross.
#pragma once

#include "craton/arrays.h"
#include "world/world.h"

bool world_raycast(world_t *world, const cr_rays *rays, cr_error *error);
