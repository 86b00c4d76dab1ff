// Bulk reads: copies what a world has at many cells into the caller's arrays.
#pragma once

#include "bulk/cells.h"

// A chunk that a read-only world lacks reads as air, with no light.
bool world_read(world_t *world, const cr_cells *cells, const cr_arrays *arrays, cr_error *error);

// Whether each cell's chunk is part of the world. It generates nothing.
bool world_read_existence(world_t *world, const cr_cells *cells, bool *exists, cr_error *error);
