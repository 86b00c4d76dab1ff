// One press of the use button with one hand, as it is offered to each thing that it could mean.
#pragma once

#include "chunk/ray.h"
#include "sim/simulation.h"

typedef struct {
    simulation_t *simulation;
    player_t *player;
    item_stack_t *hand; // the held slot, or the off hand
    bool is_sneaking;

    double eye[AXIS_COUNT];
    double direction[AXIS_COUNT];
    int horizontal_look; // a face
    ray_hit_t hit;

    bool is_done; // something has taken the press, so nothing else is tried
} use_t;

// Leaves `is_done` false if the press means nothing to it. That is no error.
typedef bool use_handler_t(use_t *use, cr_error *error);

static inline const item_def_t *use_item(const use_t *use) {
    return stack_def(use->simulation->items, *use->hand);
}

// Reports what the player did to a cell.
void use_report(const use_t *use, cr_event_kind kind, block_pos_t at, state_t state, item_t item);

// Pays for a use: wears a tool, or uses up one item and gives `remainder` in its place. A creative
// player pays nothing.
bool use_spend(const use_t *use, item_t remainder, cr_error *error);

// The same for a bucket that is filled. A creative player gets one, unless they have one already.
bool use_exchange(const use_t *use, item_t received, cr_error *error);

// Whether all of the stack, which may be empty, could be carried or else thrown. `spends` says
// that one is used up from the hand first.
bool use_has_room_for(const use_t *use, item_stack_t stack, bool spends);

// The first fluid's cell before the aimed block for which the test is true. Rays pass through
// fluids, so this is how a bucket or a lily pad is aimed.
typedef bool fluid_test_t(const registry_t *registry, state_t state);
ray_hit_t use_find_fluid(const use_t *use, fluid_test_t *test);
