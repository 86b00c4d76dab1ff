#include "apps/game/view_bobbing.h"

#include <math.h>

#define SWING_SECONDS 0.27
#define EASING_RATE 9.0 // for each second
#define WALKING_SPEED 4.3
#define SPRINT_WIDENING 0.12
#define WIDEST_DEGREES 170.0

void view_bobbing_swing(view_bobbing_t *bobbing) {
    // A swing that has only just begun goes on, so that the hand does not jerk back.
    if (bobbing->swing < 0.5) bobbing->swing = 1;
}

static bool is_done_by_hand(cr_event_kind kind) {
    switch (kind) {
    case CR_EVENT_BREAK:
    case CR_EVENT_PLACE:
    case CR_EVENT_USE:
    case CR_EVENT_OPEN:
    case CR_EVENT_FILL:
    case CR_EVENT_POUR:
    case CR_EVENT_IGNITE:
    case CR_EVENT_FUSE:
    case CR_EVENT_FERTILIZE:
    case CR_EVENT_WORK:
    case CR_EVENT_RING: return true;
    default: return false;
    }
}

void view_bobbing_on_event(view_bobbing_t *bobbing, const sim_event_t *event,
                           const player_t *player) {
    const double *feet = player->saved.position;
    const double distance =
        hypot(event->position[AXIS_X] - feet[AXIS_X], event->position[AXIS_Z] - feet[AXIS_Z]);
    const bool is_own = bobbing->is_clicking && distance <= PLAYER_REACH + 1;
    if (event->kind == CR_EVENT_DROP || (is_own && is_done_by_hand(event->kind)))
        view_bobbing_swing(bobbing);
}

void view_bobbing_advance(view_bobbing_t *bobbing, const player_t *player, double seconds) {
    const double speed = hypot(player->velocity[AXIS_X], player->velocity[AXIS_Z]);
    const double ease = 1 - exp(-EASING_RATE * seconds);
    bobbing->sprint += (player->is_sprinting - bobbing->sprint) * ease;
    bobbing->sway += (player->on_ground * fmin(speed / WALKING_SPEED, 1) - bobbing->sway) * ease;
    bobbing->stride += speed * seconds;
    bobbing->swing = fmax(bobbing->swing - seconds / SWING_SECONDS, 0);
    if (bobbing->swing == 0 && player->mining.ticks > 0) view_bobbing_swing(bobbing);
}

double view_bobbing_field_of_view(const view_bobbing_t *bobbing, double degrees) {
    return fmin(degrees * (1 + SPRINT_WIDENING * bobbing->sprint), WIDEST_DEGREES);
}
