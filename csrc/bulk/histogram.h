// Counts a world's cells by state and height.
#pragma once

#include "bulk/cells.h"

// Unless `by_height`, each state has only one count. On success, the caller frees the result's two
// arrays.
bool world_state_histogram(world_t *world, const cr_cells *cells, bool by_height, cr_census *result,
                           cr_error *error);

// Adds up the cells of each state, in all the world's chunks.
bool world_count_states(world_t *world, uint64_t counts[STATE_LIMIT], cr_error *error);
