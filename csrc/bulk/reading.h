// From a world's cells into arrays.
#pragma once

#include "bulk/cells.h"

// Where a read-only world has no chunk, there is air and darkness.
bool world_read(world_t *world, const cr_cells *cells, const cr_arrays *arrays, cr_error *error);

bool world_read_matches(world_t *world, const cr_cells *cells, const cr_selection *selection,
                        bool *matches, cr_error *error);

bool world_read_existence(world_t *world, const cr_cells *cells, bool *exists, cr_error *error);
