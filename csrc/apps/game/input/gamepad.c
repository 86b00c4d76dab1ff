#include "apps/game/input/gamepad.h"

#include <math.h>
#include <stdlib.h>

#define DEAD_ZONE 0.18
#define PUSHED 0.6f
#define FIRST_REPEAT_SECONDS 0.4
#define REPEAT_SECONDS 0.1

void gamepad_load_mappings(void) {
    const char *mappings = getenv("SDL_GAMECONTROLLERCONFIG");
    if (mappings) glfwUpdateGamepadMappings(mappings);
}

// With no gamepad, everything reads as released, so unplugging one leaves nothing held.
static GLFWgamepadstate read_state(void) {
    GLFWgamepadstate state;
    for (int joystick = 0; joystick <= GLFW_JOYSTICK_LAST; joystick++)
        if (glfwGetGamepadState(joystick, &state)) return state;
    return (GLFWgamepadstate){0};
}

static void read_stick(const float *axes, double stick[2]) {
    const double length = hypot((double)axes[0], (double)axes[1]);
    const double strength = fmin((length - DEAD_ZONE) / (1 - DEAD_ZONE), 1);
    for (int i = 0; i < 2; i++) stick[i] = strength > 0 ? axes[i] / length * strength : 0;
}

// A trigger rests at -1.
static bool is_down(const GLFWgamepadstate *state, int button) {
    switch (button) {
    case PAD_LEFT_TRIGGER: return state->axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] > 0;
    case PAD_RIGHT_TRIGGER: return state->axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] > 0;
    case PAD_STICK_UP: return state->axes[GLFW_GAMEPAD_AXIS_LEFT_Y] < -PUSHED;
    case PAD_STICK_DOWN: return state->axes[GLFW_GAMEPAD_AXIS_LEFT_Y] > PUSHED;
    case PAD_STICK_LEFT: return state->axes[GLFW_GAMEPAD_AXIS_LEFT_X] < -PUSHED;
    case PAD_STICK_RIGHT: return state->axes[GLFW_GAMEPAD_AXIS_LEFT_X] > PUSHED;
    default: return state->buttons[button - FIRST_PAD_BUTTON];
    }
}

void gamepad_poll(gamepad_t *pad, double now, void (*post)(void *context, window_event_t event),
                  void *context) {
    const GLFWgamepadstate state = pad->is_unfocused ? (GLFWgamepadstate){0} : read_state();
    read_stick(&state.axes[GLFW_GAMEPAD_AXIS_LEFT_X], pad->sticks.move);
    read_stick(&state.axes[GLFW_GAMEPAD_AXIS_RIGHT_X], pad->sticks.look);
    for (int button = FIRST_PAD_BUTTON; button < BUTTON_COUNT; button++) {
        const int i = button - FIRST_PAD_BUTTON;
        const bool was_down = pad->is_down[i];
        pad->is_down[i] = is_down(&state, button);
        const bool has_changed = pad->is_down[i] != was_down;
        const bool repeats = was_down && now >= pad->repeat_times[i];
        if (!has_changed && !repeats) continue;
        pad->repeat_times[i] = now + (was_down ? REPEAT_SECONDS : FIRST_REPEAT_SECONDS);
        const window_event_kind_t held = was_down ? WINDOW_REPEAT : WINDOW_PRESS;
        post(context,
             (window_event_t){.kind = pad->is_down[i] ? held : WINDOW_RELEASE, .button = button});
    }
}
