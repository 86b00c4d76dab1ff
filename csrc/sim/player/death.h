// Dying and respawning.
#pragma once

#include "sim/simulation.h"

// Ends a player's tick. One who has just died drops their items. One who respawns, or has fallen
// out of a world whose void does not kill, goes to their bed or the spawn, and then needs ground.
bool death_advance(simulation_t *simulation, player_t *player, bool respawns, cr_error *error);

// For a player who needs ground, once the chunks there are resident. If their bed has gone, they
// move on to the world's spawn, and still need it.
bool respawn_find_ground(simulation_t *simulation, player_t *player, cr_error *error);
