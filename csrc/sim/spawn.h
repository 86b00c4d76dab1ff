// Where a player starts.
#pragma once

#include "stream/world.h"

// On dry ground in a world that generates; in flight over the middle of one that does not.
bool spawn_new_player(world_t *world, player_record_t *player, cr_error *error);
