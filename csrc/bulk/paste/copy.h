// Copies a box of a world into a structure.
#pragma once

#include "craton/structure.h"
#include "storage/structure/structure.h"
#include "world/world.h"

// The blocks, block entities, pending ticks, entities and biomes of a box that lies within the
// world. An entity is in the box if its Pos is, and its passengers come with it.
structure_t *world_copy(world_t *world, cr_box box, cr_copy options, cr_error *error);
