// Where a player starts.
#pragma once

#include "world/world.h"

// Starts on dry ground if the world has a generator, and otherwise in flight above its middle.
// Under a roof such as the Nether's, it always starts beneath that.
bool spawn_new_player(world_t *world, player_record_t *player, cr_error *error);

// Gives a new player's health, air and hotbar.
bool spawn_equip_player(registry_t *registry, player_record_t *player, cr_error *error);

// For respawning. The spawn may have been dug out or built on, so this puts the player on top of
// whatever is there now, but not on a roof, and in flight if that is unsafe or empty. The chunk
// must be resident.
void spawn_place_on_ground(const world_t *world, player_record_t *player);
