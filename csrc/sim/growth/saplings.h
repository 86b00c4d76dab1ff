// Saplings, which grow into the generator's trees.
#pragma once

#include "sim/growth/site.h"

// False for one that hangs from leaves, or that needs three more beside it.
bool sapling_can_grow(const site_t *site, cell_ref_t cell);

// Takes the sapling to its next stage, or from its last into a tree, if there is room for that.
void sapling_advance(site_t *site, cell_ref_t cell);
