// How water and lava move and meet. These rules look at sites and change nothing.
#pragma once

#include "content/block/behaviour/cell_ref.h"

// A cell's amount of fluid: 8 in a source or a fall, and less with each step away.
enum { FULL_AMOUNT = 8 };

int fluid_amount(const registry_t *registry, state_t state);

// Water or lava itself, not a block that stands in it.
bool cell_is_liquid(cell_ref_t site);

// False only if a tick could change nothing until a neighbour changes.
bool fluid_may_move(cell_ref_t site);

// What a cell's neighbours would fill it with: some level of the fluid, or air.
state_t fluid_fed_to(cell_ref_t site, fluid_t fluid);

// A bit for each face through which the site's fluid spreads into a new cell.
unsigned fluid_outlets(cell_ref_t site);

// What that new cell becomes.
state_t fluid_arriving(cell_ref_t site, fluid_t fluid);

// The site once this block has fallen into it. Powder hardens in the water that it displaces.
cell_ref_t land_in(cell_ref_t site, state_t state);

// With water above or beside it, lava sets and powder hardens. Any other block stays as it is.
cell_ref_t meet_water(cell_ref_t site);
