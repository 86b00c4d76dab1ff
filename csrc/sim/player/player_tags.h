// A player's belongings and needs as NBT, in the form of Minecraft's player data. The level has the
// rest: the position, the health and so on (player_record_t).
#pragma once

#include "sim/player/player.h"
#include "world/world.h"

// Appends named tags. The world's item table must be loaded, for both of these.
void player_put_tags(buffer_t *out, const world_t *world, const player_t *player);

// What the compound lacks is as a new player has it.
bool player_read_tags(nbt_t compound, world_t *world, player_t *player, cr_error *error);

// The spawn is found from the blocks, so it would move once the player had built or dug there. It
// is stored beside the player's tags. Reading leaves it as it is if they have no valid one.
void player_put_spawn(buffer_t *out, const player_record_t *spawn);
void player_read_spawn(nbt_t compound, player_record_t *spawn);
