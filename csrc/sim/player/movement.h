// How the player walks, swims, climbs and flies.
#pragma once

#include "sim/player/contact.h"

// Moves the player by one tick, and sets `contact` to what the player then touches. Returns the
// height of the fall that ended in this tick, or 0.
double player_move(player_t *player, const terrain_t *terrain, const cr_input *input,
                   bool has_surfaces, contact_t *contact);
