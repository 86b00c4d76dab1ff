// Beds, which skip the night and set where a player respawns.
#pragma once

#include "sim/simulation.h"

// One tick of all who are in bed. Once all have slept long enough, it is morning.
bool sleep_advance(simulation_t *simulation, const cr_input *inputs, cr_error *error);

// Does nothing to a player who is awake.
bool sleep_wake(simulation_t *simulation, player_t *player, cr_error *error);

// Where a player would stand up from the bed. False if it is gone or obstructed. The chunks around
// it must be resident.
bool bed_find_standing_place(const world_t *world, block_pos_t bed, double position[AXIS_COUNT]);
