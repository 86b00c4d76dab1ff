// View bobbing: how the field of view and the hand move with the player. It is cosmetic, and
// not part of the simulation.
#pragma once

#include "sim/event.h"
#include "sim/player/player.h"

// All zeros is at rest.
typedef struct {
    double sprint;    // eased, from 0 to 1
    double stride;    // in blocks walked
    double sway;      // eased, from 0 when still to 1 when walking
    double swing;     // from 1 just after a click, down to 0
    bool is_clicking; // a button is down, so the player caused any nearby block change
} view_bobbing_t;

void view_bobbing_swing(view_bobbing_t *bobbing);

// Starts a swing if the player's hand caused the event.
void view_bobbing_on_event(view_bobbing_t *bobbing, const sim_event_t *event,
                           const player_t *player);
void view_bobbing_advance(view_bobbing_t *bobbing, const player_t *player, double seconds);

// The field of view, which widens while sprinting.
double view_bobbing_field_of_view(const view_bobbing_t *bobbing, double degrees);
