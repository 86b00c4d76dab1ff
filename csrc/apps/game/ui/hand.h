// What the player holds, as they see it: an item, or in survival their bare arm. It is cosmetic,
// and not part of the simulation.
#pragma once

#include "apps/game/view_bobbing.h"
#include "render/entity/entities.h"

// Zeroed, it is empty and at rest.
typedef struct {
    item_stack_t shown; // which follows the held stack once it has been lowered out of view
    bool has_started;
    double lowered;   // from 0 to 1
    double eating;    // eased, from 0 to 1
    double seconds;   // for the rhythm of chewing
    double light[2];  // eased levels of sky light and block light
    item_model_t arm; // it has no quads until it is first drawn
} hand_t;

void hand_free(hand_t *hand);
void hand_advance(hand_t *hand, const terrain_t *terrain, const player_t *player, double seconds);
void hand_add(hand_t *hand, const view_bobbing_t *bobbing, bool has_arm, const entity_sink_t *sink);
