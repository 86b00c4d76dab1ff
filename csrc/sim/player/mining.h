// What the attack button does to blocks in survival.
#pragma once

#include "chunk/ray.h"
#include "sim/simulation.h"

// One tick. `hit` is the block that the player aims at with the button held, and is otherwise not
// found. It keeps `player->mining` up to date, for the cracks.
bool mining_advance(simulation_t *simulation, player_t *player, ray_hit_t hit, cr_error *error);

// How many ticks a block takes at a rate from content/item/mining.h, or -1 for ever.
int64_t mining_ticks(double rate);
