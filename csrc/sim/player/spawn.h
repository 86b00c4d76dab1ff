// Where a player starts.
#pragma once

#include "world/world.h"

// On dry ground in a world that generates; in flight over the middle of one that does not.
bool spawn_new_player(world_t *world, player_record_t *player, cr_error *error);

// Gives a new player's health, air and hotbar.
bool spawn_equip_player(registry_t *registry, player_record_t *player, cr_error *error);

// For a return to the spawn, whose chunk is resident, and may have been dug or built on since. The
// player is put on top of whatever is there now, and flies if that is no place to stand.
void spawn_find_footing(const world_t *world, player_record_t *player);
