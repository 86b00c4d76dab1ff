#include "apps/game/view_bobbing.h"

#include <math.h>

#define SWING_SECONDS 0.22
#define EASING_RATE 9.0 // for each second
#define WALKING_SPEED 4.3
#define SPRINT_WIDENING 0.12
#define WIDEST_DEGREES 170.0

void view_bobbing_on_event(view_bobbing_t *bobbing, const sim_event_t *event,
                           const player_t *player) {
    const double *feet = player->saved.position;
    const double distance =
        hypot(event->position[AXIS_X] - feet[AXIS_X], event->position[AXIS_Z] - feet[AXIS_Z]);
    const bool is_by_hand = event->kind == CR_EVENT_BREAK || event->kind == CR_EVENT_PLACE ||
                            event->kind == CR_EVENT_USE;
    if (is_by_hand && bobbing->is_clicking && distance <= PLAYER_REACH + 1) bobbing->swing = 1;
}

void view_bobbing_advance(view_bobbing_t *bobbing, const item_table_t *items,
                          const player_t *player, double seconds) {
    const double speed = hypot(player->velocity[AXIS_X], player->velocity[AXIS_Z]);
    const double ease = 1 - exp(-EASING_RATE * seconds);
    bobbing->sprint += (player->is_sprinting - bobbing->sprint) * ease;
    bobbing->sway += (player->on_ground * fmin(speed / WALKING_SPEED, 1) - bobbing->sway) * ease;
    bobbing->stride += speed * seconds;
    bobbing->swing = fmax(bobbing->swing - seconds / SWING_SECONDS, 0);
    const state_t held = stack_block(items, player->inventory.slots[player->saved.held_slot]);
    bobbing->held_seconds = held == bobbing->held ? bobbing->held_seconds + seconds : 0;
    bobbing->held = held;
}

double view_bobbing_field_of_view(const view_bobbing_t *bobbing, double degrees) {
    return fmin(degrees * (1 + SPRINT_WIDENING * bobbing->sprint), WIDEST_DEGREES);
}
