// Polls the first connected gamepad. GLFW reports only its state, so press, repeat and release
// events are made here.
#pragma once

#include "apps/game/window.h"

// Zeroed, nothing is held.
typedef struct {
    bool is_down[BUTTON_COUNT - FIRST_PAD_BUTTON];
    double repeat_times[BUTTON_COUNT - FIRST_PAD_BUTTON];
    sticks_t sticks;
    bool is_unfocused; // another window has the focus, which GLFW ignores for gamepads
} gamepad_t;

// Adds the mappings in SDL_GAMECONTROLLERCONFIG, which Steam and others set for gamepads newer than
// GLFW's own list.
void gamepad_load_mappings(void);

void gamepad_poll(gamepad_t *pad, double now, void (*post)(void *context, window_event_t event),
                  void *context);
