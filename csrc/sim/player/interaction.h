// What the player's buttons do to the block that is aimed at.
#pragma once

#include "chunk/ray.h"
#include "sim/event.h"
#include "sim/player/player.h"
#include "world/world.h"

// The block that the player points at.
ray_hit_t interact_aim(const world_t *world, const player_t *player);

typedef struct {
    const player_t *player;
    ray_hit_t hit;
    bool is_sneaking;
    bodies_t bodies; // which no block may be placed in
    sim_events_t *events;
} use_request_t;

// Operates a door or the like, unless the player is sneaking. Otherwise places the held block.
bool interact_use(world_t *world, const use_request_t *use, cr_error *error);

bool interact_attack(world_t *world, ray_hit_t hit, sim_events_t *events, cr_error *error);
void interact_pick(const registry_t *registry, player_record_t *player, ray_hit_t hit);
