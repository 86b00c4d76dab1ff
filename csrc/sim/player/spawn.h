// Where a player starts.
#pragma once

#include "sim/player/player.h"
#include "world/world.h"

// Starts on dry ground if the world has a generator, and otherwise in flight above its middle.
// Under a roof such as the Nether's, it always starts beneath that.
bool spawn_new_player(world_t *world, player_record_t *player, cr_error *error);

// Makes a player with no place yet. In creative, the hotbar has some blocks.
void spawn_equip_player(const item_table_t *items, const cr_rules *rules, player_t *player);

// The height from which a respawning player is put down: the world's top or, under a roof, the
// first gap at or above the spawn.
int spawn_drop_height(const world_t *world, block_pos_t spawn);

// For respawning without the rule `safe_respawn`. The spawn may have been dug out or built on, so
// this puts the player on top of whatever is there now, but not on a roof, and in flight if that is
// unsafe or empty. The chunk must be resident.
void spawn_place_on_ground(const world_t *world, player_record_t *player);
