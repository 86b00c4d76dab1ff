// From a held block and a click to the state that is placed; and what a click does to a block.
#pragma once

#include "content/block/behaviour/site.h"

typedef struct {
    int look;               // the face nearest to the way that the player looks
    int level_look;         // the nearest level one
    int rotation;           // the same, as a ROLE_ROTATION
    int face;               // of the clicked block
    double hit[AXIS_COUNT]; // where the click fell, from the corner of the cell that is filled
    bool sneaking;
} gesture_t;

typedef struct {
    choice_t choice; // the state, and the properties of it that were asked for
    bool has_other_half;
    site_t other_half;
} placement_plan_t;

// What goes into a site that holds the cell's present state. False if the block is refused.
bool placement_plan(site_t site, choice_t held, const gesture_t *gesture,
                    placement_plan_t *placement);

// Whether a click on this block fills its own cell, and not the one beside it.
bool placement_fills_clicked(const registry_t *registry, state_t state, state_t held,
                             const gesture_t *gesture);

// False if using the block does nothing. `level_look` may be FACE_NONE.
bool placement_use(site_t *site, int level_look);

// The default state of the block that a player holds to place this one.
state_t placement_held_form(const registry_t *registry, state_t state);

// A held state asks for the properties in which it differs from its block's default.
choice_t placement_held_choice(const registry_t *registry, state_t state);
