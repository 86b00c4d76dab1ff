// Random ticks, by which plants grow, grass spreads, leaves decay and fire burns.
#pragma once

#include "sim/simulation.h"

// One tick in the ticking area.
bool growth_advance(simulation_t *simulation, cr_error *error);

// Bone meal. `*done` is false if the block does not take it.
bool growth_fertilize(simulation_t *simulation, block_pos_t at, bool *done, cr_error *error);

// Starts a fire in the cell. `*done` is false if none can burn there.
bool growth_start_fire(simulation_t *simulation, block_pos_t at, bool *done, cr_error *error);

// A player has landed on the block from a height, which may turn farmland back into dirt.
bool growth_trample(simulation_t *simulation, block_pos_t at, double fall, cr_error *error);
