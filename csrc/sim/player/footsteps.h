// The events of the player's own motion: steps, strokes, landings and splashes.
#pragma once

#include "sim/event.h"
#include "sim/player/contact.h"

// Call after each move. `fall` is the height of the fall that it ended, or 0.
void footsteps_advance(player_t *player, const contact_t *contact, double fall, bool is_sneaking,
                       sim_events_t *events);
