// Neighbour updates: how a block's shape follows the blocks around it (stair corners, fence arms,
// wall posts, double chests), and whether it breaks for lack of support.
#pragma once

#include "content/block/behaviour/cell_ref.h"

// The shape that a new block takes among its neighbours. A chest pairs unless it `stays_single`.
cell_ref_t connect_all(cell_ref_t cell, bool stays_single);

// Updates a block after the cell on one side has changed. FACE_NONE stands for a cell one step
// above or below a horizontal neighbour. False if the block breaks.
bool update_for_neighbour(cell_ref_t *cell, int side);

// Whether the block links to cells that are a step up or down from its neighbours.
bool links_on_slopes(cell_ref_t cell);

// Whether the block on that side is one of those in this block's `connects_to`.
bool connects_to(cell_ref_t cell, int side);
