// How a block follows its neighbours: its corners, arms and posts, and whether it stays at all.
#pragma once

#include "content/block/behaviour/site.h"

// The shape that a new block takes among its neighbours. A chest pairs unless it `stays_single`.
site_t connect_all(site_t site, bool stays_single);

// What a block becomes once the cell on one side has changed. FACE_NONE stands for a cell one step
// up or down from a level neighbour. False if the block drops.
bool react_to_change(site_t *site, int side);

// Whether the block links to cells that are a step up or down from its neighbours.
bool links_on_slopes(site_t site);

// Whether the block on that side is one of those in the site's `connects_to`.
bool connects_to(site_t site, int side);
