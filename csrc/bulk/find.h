// Finds the cells that hold certain states.
#pragma once

#include "bulk/cells.h"

// On success, the caller frees the result.
bool world_find(world_t *world, const cr_cells *cells, const cr_selection *selection,
                cr_found *found, cr_error *error);
void found_free(cr_found *found);

// Whether each cell's state is in the selection. `is_cleared` says that `matches` is all false.
bool world_read_matches(world_t *world, const cr_cells *cells, const cr_selection *selection,
                        bool is_cleared, bool *matches, cr_error *error);
