#include "sim/player/footsteps.h"

#include <math.h>

#define STRIDE_LENGTH 1.7
#define QUIET_DROP 0.7 // down a stair is just a step

static double distance_moved(const player_t *player) {
    double sum = 0;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const double moved = player->saved.position[axis] - player->previous_position[axis];
        sum += moved * moved;
    }
    return sqrt(sum);
}

static void take_strides(player_t *player, const contact_t *contact, bool is_sneaking,
                         sim_events_t *events) {
    const state_t fluid = contact->water ? contact->water : contact->deep;
    const state_t footing = contact->ladder ? contact->ladder : contact->ground;
    if (!fluid && (!footing || is_sneaking)) return;
    player->stride += distance_moved(player);
    if (player->stride < STRIDE_LENGTH) return;
    player->stride = 0;
    event_at(events, fluid ? EVENT_SWIM : EVENT_STEP, player->saved.position,
             fluid ? fluid : footing);
}

void footsteps_advance(player_t *player, const contact_t *contact, double fall, bool is_sneaking,
                       sim_events_t *events) {
    const double *feet = player->saved.position;
    const state_t fluid = contact->water ? contact->water : contact->lava;
    if (fluid && !player->is_immersed && player->saved.mode != MODE_NOCLIP)
        event_at(events, EVENT_SPLASH, feet, fluid);
    player->is_immersed = fluid != STATE_AIR;
    if (fall > QUIET_DROP) {
        event_at(events, EVENT_LAND, feet, contact->ground);
        player->stride = 0;
    } else if (player->saved.mode == MODE_WALK) {
        take_strides(player, contact, is_sneaking, events);
    }
}
