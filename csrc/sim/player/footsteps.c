#include "sim/player/footsteps.h"

#include <math.h>

#define STEP_LENGTH 1.7
#define MIN_LANDING_HEIGHT 0.7 // so that walking down stairs makes no landing sound

static double distance_moved(const player_t *player) {
    double sum = 0;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const double moved = player->saved.position[axis] - player->previous_position[axis];
        sum += moved * moved;
    }
    return sqrt(sum);
}

static void advance_steps(player_t *player, const contact_t *contact, bool is_sneaking,
                          sim_events_t *events) {
    const state_t fluid = contact->water ? contact->water : contact->swim_fluid;
    const state_t surface = contact->ladder ? contact->ladder : contact->ground;
    if (!fluid && (!surface || is_sneaking)) return;
    player->step_distance += distance_moved(player);
    if (player->step_distance < STEP_LENGTH) return;
    player->step_distance = 0;
    event_at(events, fluid ? CR_EVENT_SWIM : CR_EVENT_STEP, player->saved.position,
             fluid ? fluid : surface);
}

void footsteps_advance(player_t *player, const contact_t *contact, double fall, bool is_sneaking,
                       sim_events_t *events) {
    const double *feet = player->saved.position;
    const state_t fluid = contact->water ? contact->water : contact->lava;
    if (fluid && !player->is_in_fluid && player->saved.mode != MODE_NOCLIP)
        event_at(events, CR_EVENT_SPLASH, feet, fluid);
    player->is_in_fluid = fluid != STATE_AIR;
    if (fall > MIN_LANDING_HEIGHT) {
        event_at(events, CR_EVENT_LAND, feet, contact->ground);
        player->step_distance = 0;
    } else if (player->saved.mode == MODE_WALK) {
        advance_steps(player, contact, is_sneaking, events);
    }
}
