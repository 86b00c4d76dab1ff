// The rules by which water and lava flow and harden. They only read cells; block_ticks.c applies
// the results.
//
// Fluids are a cellular automaton, as in Minecraft. A source has the full amount, and each step
// sideways loses some: 1 for water, 2 for lava. On its tick, a cell that is not a source first
// recomputes its level from its neighbours, which is how a flow dries up once it is cut off. Then
// it spreads: down if it can, and otherwise sideways, towards the nearest holes in the floor within
// a few cells, or in every direction if there is none.
#pragma once

#include "content/block/behaviour/cell_ref.h"

// A cell's amount of fluid: 8 in a source or a fall, and less with each step away.
enum { FULL_AMOUNT = 8 };

int fluid_amount(const registry_t *registry, state_t state);

state_t fluid_source_state(const registry_t *registry, fluid_t fluid);

// Whether the block is water or lava, as opposed to a waterlogged block.
bool cell_is_liquid(cell_ref_t cell);

// False only if a tick could change nothing until a neighbour changes.
bool fluid_may_move(cell_ref_t cell);

// The state that the cell's neighbours give it: some level of the fluid, or air.
state_t fluid_state_from_neighbours(cell_ref_t cell, fluid_t fluid);

// A bit for each face through which the cell's fluid spreads into a new cell.
unsigned fluid_spread_faces(cell_ref_t cell);

// The state of a cell that the fluid spreads into. Lava that flows into water makes stone.
state_t fluid_spread_state(cell_ref_t cell, fluid_t fluid);

// The cell after a falling block lands in it. Concrete powder hardens if it displaces still water.
cell_ref_t falling_block_land(cell_ref_t cell, state_t state);

// With water above or beside it, lava turns to obsidian or cobblestone, and concrete powder
// hardens. Any other block is returned unchanged.
cell_ref_t fluid_harden(cell_ref_t cell);
