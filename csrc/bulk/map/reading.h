// Reads the columns of a map, beneath the roof where there is one.
#pragma once

#include "craton/arrays.h"
#include "world/world.h"

// See cr_world_read_map. The cells are one layer, and only the arrays of the surface are given.
bool world_read_map(world_t *world, const cr_cells *cells, const cr_arrays *arrays,
                    cr_error *error);
