// Changing many cells at once. A state that the format cannot hold, or a damaged chunk, is found
// before anything changes. Light is left to be worked out when it is next wanted.
#pragma once

#include "bulk/cells.h"

bool world_write(world_t *world, const cr_cells *cells, const cr_writing *writing, cr_error *error);

bool world_replace(world_t *world, const cr_cells *cells, const cr_replacement *replacement,
                   int64_t *changed, cr_error *error);
