// How the view and the held block move with the player. Like particles, it is only for show.
#pragma once

#include "sim/event.h"
#include "sim/player/player.h"

// All zeros is at rest.
typedef struct {
    double sprint;       // eased, from 0 to 1
    double stride;       // in blocks walked
    double sway;         // eased, from 0 when still to 1 when walking
    double swing;        // from 1 just after a click, down to 0
    double held_seconds; // since another block came to hand
    state_t held;
    bool is_reaching; // a button is down, so a block that changes nearby is the player's doing
} view_bobbing_t;

void view_bobbing_note(view_bobbing_t *bobbing, const sim_event_t *event, const player_t *player);
void view_bobbing_advance(view_bobbing_t *bobbing, const player_t *player, double seconds);

// Wider in a sprint.
double view_bobbing_field_of_view(const view_bobbing_t *bobbing, double degrees);
