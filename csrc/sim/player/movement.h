// How the player walks, swims, climbs and flies.
#pragma once

#include "sim/player/contact.h"

// One tick. Sets what the player then touches, and returns the height of the fall that it ended, or
// 0.
double player_move(player_t *player, const terrain_t *terrain, const cr_input *input,
                   contact_t *contact);
