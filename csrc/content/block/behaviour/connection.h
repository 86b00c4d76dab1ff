// Neighbour updates: how a block's shape follows the blocks around it (stair corners, fence arms,
// wall posts, double chests), and whether it breaks for lack of support.
#pragma once

#include "content/block/behaviour/site.h"

// The shape that a new block takes among its neighbours. A chest pairs unless it `stays_single`.
site_t connect_all(site_t cell, bool stays_single);

// Updates a block after the cell on one side has changed. FACE_NONE stands for a cell one step
// above or below a horizontal neighbour. False if the block breaks.
bool react_to_change(site_t *cell, int side);

// Whether the block links to cells that are a step up or down from its neighbours.
bool links_on_slopes(site_t cell);

// Whether the block on that side is one of those in this block's `connects_to`.
bool connects_to(site_t cell, int side);
