#include "game/poise.h"

#include <math.h>

#define SWING_SECONDS 0.22
#define EASING_RATE 9.0 // a second
#define WALKING_SPEED 4.3
#define SPRINT_WIDENING 0.12
#define WIDEST_DEGREES 170.0

void poise_note(poise_t *poise, const sim_event_t *event, const player_t *player) {
    const double *feet = player->saved.position;
    const double distance =
        hypot(event->position[AXIS_X] - feet[AXIS_X], event->position[AXIS_Z] - feet[AXIS_Z]);
    const bool is_by_hand =
        event->kind == EVENT_BREAK || event->kind == EVENT_PLACE || event->kind == EVENT_USE;
    if (is_by_hand && poise->is_reaching && distance <= PLAYER_REACH + 1) poise->swing = 1;
}

void poise_advance(poise_t *poise, const player_t *player, double seconds) {
    const double speed = hypot(player->velocity[AXIS_X], player->velocity[AXIS_Z]);
    const double ease = 1 - exp(-EASING_RATE * seconds);
    poise->sprint += (player->is_sprinting - poise->sprint) * ease;
    poise->sway += (player->on_ground * fmin(speed / WALKING_SPEED, 1) - poise->sway) * ease;
    poise->stride += speed * seconds;
    poise->swing = fmax(poise->swing - seconds / SWING_SECONDS, 0);
    const state_t held = player->saved.hotbar[player->saved.held_slot];
    poise->held_seconds = held == poise->held ? poise->held_seconds + seconds : 0;
    poise->held = held;
}

double poise_field_of_view(const poise_t *poise, double degrees) {
    return fmin(degrees * (1 + SPRINT_WIDENING * poise->sprint), WIDEST_DEGREES);
}
