// Runs a part of a world with no player, by the world's rules.
#pragma once

#include "craton/arrays.h"
#include "sim/simulation.h"

// Advances the clock by `ticks`, and runs the chunks that contain `cells`. `game` is the world's
// running simulation, or NULL; its players take no part. If it is cancelled, it stops between two
// ticks.
bool world_tick(world_t *world, simulation_t *game, const cr_cells *cells, int64_t ticks,
                cr_error *error);
