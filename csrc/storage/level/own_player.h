// Craton's player in the form of Minecraft's player data.
#pragma once

#include "storage/level/level.h"

// Appends the named tags of the level's player.
void own_player_put(buffer_t *out, const player_record_t *player, const level_t *level);

// Whether the Player of a level.dat is such a copy. Minecraft drops the tag that marks it.
static inline bool is_own_player(nbt_t player) {
    return nbt_find(player, "Craton").type != NBT_END;
}
