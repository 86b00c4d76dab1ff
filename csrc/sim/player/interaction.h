// What the player's buttons do to the block that is aimed at.
#pragma once

#include "chunk/ray.h"
#include "sim/event.h"
#include "sim/player/player.h"
#include "world/world.h"

// Works a door or the like, unless sneaking; otherwise places the held block.
bool interact_use(world_t *world, const player_t *player, ray_hit_t hit, bool sneaking,
                  sim_events_t *events, cr_error *error);

bool interact_attack(world_t *world, ray_hit_t hit, sim_events_t *events, cr_error *error);
void interact_pick(const registry_t *registry, player_record_t *player, ray_hit_t hit);
