// What hurts the player, and how that heals.
#pragma once

#include "sim/event.h"
#include "sim/player/contact.h"

typedef struct {
    const contact_t *contact;
    double fall; // the height of one that ended in this tick, or 0
    bool is_sneaking;
    bool is_immune;
} exposure_t;

// One tick.
void health_advance(player_t *player, const exposure_t *exposure, sim_events_t *events);
