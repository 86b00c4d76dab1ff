// Beds, which skip the night and set where a player respawns.
#pragma once

#include "sim/home/use.h"

// A sleeper's `sleep_ticks` counts from 1 up to this, and stays there until all others' have too.
enum { SLEEP_TICKS = 300 };

// Sets the respawn point at the aimed bed, and lies down in it or says why not.
use_handler_t bed_use;

// One tick of all who are in bed. Once all have slept long enough, it is morning. A player who
// jumps, moves or sneaks gets up.
bool sleep_advance(simulation_t *simulation, const cr_input *inputs, cr_error *error);

// Does nothing to a player who is awake.
bool sleep_wake(simulation_t *simulation, player_t *player, cr_error *error);

// Where a player would stand up from the bed. False if it is gone or obstructed. The chunks around
// it must be resident.
bool bed_find_standing_place(const world_t *world, block_pos_t bed, double position[AXIS_COUNT]);
