// What the player's buttons do to the block that is aimed at.
#pragma once

#include "chunk/ray.h"
#include "sim/simulation.h"

// The block that the player points at.
ray_hit_t interact_aim(const world_t *world, const player_t *player);

// Operates a door or the like, unless the player is sneaking with something in hand. Otherwise uses
// the held item. If neither does anything, it tries the off hand.
bool interact_use(simulation_t *simulation, player_t *player, ray_hit_t hit, bool is_sneaking,
                  cr_error *error);

// In creative, where a block breaks at once.
bool interact_attack(simulation_t *simulation, ray_hit_t hit, cr_error *error);

// Takes the block's item into the hand: in survival, only from the inventory.
void interact_pick(const simulation_t *simulation, player_t *player, ray_hit_t hit);
