// Placing, breaking and using blocks as a player does: the rules run, and the neighbours react.
//
// The world must be writable. `done` is false if the rules refused, which is no error. `simulation`
// may be NULL.
#pragma once

#include "content/block/behaviour/placement.h"
#include "sim/collision.h"
#include "sim/simulation.h"

typedef struct {
    block_pos_t at;
    state_choice_t held;
    click_context_t click;
    bodies_t bodies; // a solid block is not placed where it would overlap one
} place_request_t;

bool building_place(world_t *world, const place_request_t *request, simulation_t *simulation,
                    bool *done, cr_error *error);
bool building_break(world_t *world, block_pos_t at, simulation_t *simulation, bool *done,
                    cr_error *error);

// Breaks a block in survival, with what the miner holds. It adds no event for the block itself. If
// items would be lost, nothing changes, and `*refusal` is a sentence for the player. Otherwise it
// is NULL.
bool building_mine(simulation_t *simulation, player_t *miner, block_pos_t at, bool drops_loot,
                   const char **refusal, cr_error *error);

// `horizontal_look` may be FACE_NONE.
bool building_use(world_t *world, block_pos_t at, int horizontal_look, simulation_t *simulation,
                  bool *done, cr_error *error);
