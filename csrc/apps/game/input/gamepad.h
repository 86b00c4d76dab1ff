// The first gamepad that is plugged in. GLFW only tells its state, so presses are worked out here.
#pragma once

#include "apps/game/window.h"

// All zeros has nothing held.
typedef struct {
    bool is_down[BUTTON_COUNT - FIRST_PAD_BUTTON];
    double repeat_times[BUTTON_COUNT - FIRST_PAD_BUTTON];
    sticks_t sticks;
    bool is_elsewhere; // another window has the focus, which GLFW ignores for gamepads
} gamepad_t;

// GLFW knows only the pads of its day. Steam and others name newer ones in the environment.
void gamepad_learn_mappings(void);

void gamepad_poll(gamepad_t *pad, double now, void (*post)(void *context, window_event_t event),
                  void *context);
