// Keys, mouse buttons and gamepad buttons, in one range of numbers. A key is identified by its
// position on a US keyboard, so the same physical keys work in any layout.
#pragma once

#include "base/text.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

enum {
    NO_BUTTON = 0,
    FIRST_MOUSE_BUTTON = GLFW_KEY_LAST + 1,
    FIRST_PAD_BUTTON = FIRST_MOUSE_BUTTON + GLFW_MOUSE_BUTTON_LAST + 1,
    PAD_LEFT_TRIGGER = FIRST_PAD_BUTTON + GLFW_GAMEPAD_BUTTON_LAST + 1,
    PAD_RIGHT_TRIGGER,
    PAD_STICK_UP, // the left stick, pushed far enough to navigate a menu
    PAD_STICK_DOWN,
    PAD_STICK_LEFT,
    PAD_STICK_RIGHT,
    BUTTON_COUNT,
};

#define MOUSE(name) (FIRST_MOUSE_BUTTON + GLFW_MOUSE_BUTTON_##name)
#define PAD(name) (FIRST_PAD_BUTTON + GLFW_GAMEPAD_BUTTON_##name)

static inline bool is_mouse_button(int button) {
    return button >= FIRST_MOUSE_BUTTON && button < FIRST_PAD_BUTTON;
}

typedef struct {
    char text[24];
} button_name_t;

// As the settings file spells it: "w", "left_shift", "mouse_left". Empty if it cannot be bound.
button_name_t button_name(int button);
bool button_find(text_t name, int *button);

// The label on the key in the player's layout. It needs a window.
button_name_t button_label(int button);
