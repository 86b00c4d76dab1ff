// Turns clicks, drags, keys and gamepad buttons on a menu's slots into actions.
#pragma once

#include "apps/game/screens/menu_context.h"

// Zeroed, nothing is under way.
typedef struct {
    int drag_button; // the mouse button that went down with a stack in the cursor, or NO_BUTTON
    cr_action drag;
    int drag_slot_count;
    int pressed_slot; // where a button last went down
} gestures_t;

// The slot that the pointer is on or, after a key or a gamepad moved it, the focus.
int gestures_target(const menu_context_t *menu);

// Takes this pass's event, if it is a gesture.
void gestures_handle(gestures_t *gestures, menu_context_t *menu);

static inline bool gestures_drag_covers(const gestures_t *gestures, int slot) {
    return gestures->drag.slots[slot / 64] >> slot % 64 & 1;
}
