// The player's damage and regeneration.
#pragma once

#include "sim/event.h"
#include "sim/player/contact.h"

typedef struct {
    const contact_t *contact;
    double fall; // the height of a fall that ended in this tick, or 0
    bool is_sneaking;
    bool is_immune;
} damage_context_t;

// One tick.
void health_advance(player_t *player, const damage_context_t *context, sim_events_t *events);
