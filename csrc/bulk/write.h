// Bulk writes: changes many cells at once. If one fails, as on a damaged chunk or a state that the
// format cannot store, the world is left as it was. Light is computed again when it is next needed.
#pragma once

#include "bulk/cells.h"

bool world_write(world_t *world, const cr_cells *cells, const cr_writing *writing, cr_error *error);

// Sets `*changed` to the number of cells that changed.
bool world_replace(world_t *world, const cr_cells *cells, const cr_replacement *replacement,
                   int64_t *changed, cr_error *error);
