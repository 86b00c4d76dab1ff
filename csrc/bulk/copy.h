// Copies a box of a world into a structure.
#pragma once

#include "storage/structure/structure.h"
#include "world/world.h"

// The blocks and block entities of a box that lies within the world.
structure_t *world_copy(world_t *world, cr_box box, cr_error *error);
