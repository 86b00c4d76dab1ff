// The events of the player's own motion: steps, strokes, landings and splashes.
#pragma once

#include "sim/event.h"
#include "sim/player/contact.h"

// After a move, which ended a fall of this height or of none.
void footsteps_advance(player_t *player, const contact_t *contact, double fall, bool is_sneaking,
                       sim_events_t *events);
