// Block placement: from a held block and a click to the state that is placed. Also using a block,
// such as opening a door.
#pragma once

#include "content/block/behaviour/cell_ref.h"

typedef struct {
    int look;               // the face nearest to the way that the player looks
    int horizontal_look;    // the nearest horizontal one
    int rotation;           // the same, as a STANDARD_ROTATION
    int face;               // of the clicked block
    double hit[AXIS_COUNT]; // where the click fell, from the corner of the cell that is filled
    bool sneaking;
} click_context_t;

typedef struct {
    state_choice_t choice; // the state, and the properties of it that were asked for
    bool has_other_half;
    cell_ref_t other_half;
} placement_plan_t;

// Decides what to place in a cell, which holds its present state. False if it cannot be placed.
bool placement_plan(cell_ref_t cell, state_choice_t held, const click_context_t *click,
                    placement_plan_t *placement);

// Whether a click on this block fills its own cell, and not the one beside it.
bool placement_fills_clicked(const registry_t *registry, state_t state, state_t held,
                             const click_context_t *click);

// Applies a use of the block, such as opening it. False if it has none. `horizontal_look` may be
// FACE_NONE.
bool placement_use(cell_ref_t *cell, int horizontal_look);

// The default state of the block that a player holds to place this one.
state_t placement_held_form(const registry_t *registry, state_t state);

// A held state asks for the properties in which it differs from its block's default.
state_choice_t placement_held_choice(const registry_t *registry, state_t state);
