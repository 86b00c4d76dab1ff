#include "apps/game/input/buttons.h"

#include <stdio.h>

#include "base/ascii.h"

#define KEY(token, name) [GLFW_KEY_##token] = name

static const char *const NAMES[FIRST_PAD_BUTTON] = {
    [NO_BUTTON] = "none",
    KEY(SPACE, "space"),
    KEY(APOSTROPHE, "apostrophe"),
    KEY(COMMA, "comma"),
    KEY(MINUS, "minus"),
    KEY(PERIOD, "period"),
    KEY(SLASH, "slash"),
    KEY(SEMICOLON, "semicolon"),
    KEY(EQUAL, "equal"),
    KEY(LEFT_BRACKET, "left_bracket"),
    KEY(BACKSLASH, "backslash"),
    KEY(RIGHT_BRACKET, "right_bracket"),
    KEY(GRAVE_ACCENT, "grave"),
    KEY(WORLD_1, "world_1"),
    KEY(WORLD_2, "world_2"),
    KEY(ENTER, "enter"),
    KEY(TAB, "tab"),
    KEY(BACKSPACE, "backspace"),
    KEY(INSERT, "insert"),
    KEY(DELETE, "delete"),
    KEY(RIGHT, "right"),
    KEY(LEFT, "left"),
    KEY(DOWN, "down"),
    KEY(UP, "up"),
    KEY(PAGE_UP, "page_up"),
    KEY(PAGE_DOWN, "page_down"),
    KEY(HOME, "home"),
    KEY(END, "end"),
    KEY(CAPS_LOCK, "caps_lock"),
    KEY(SCROLL_LOCK, "scroll_lock"),
    KEY(NUM_LOCK, "num_lock"),
    KEY(PRINT_SCREEN, "print_screen"),
    KEY(PAUSE, "pause"),
    KEY(KP_DECIMAL, "keypad_period"),
    KEY(KP_DIVIDE, "keypad_divide"),
    KEY(KP_MULTIPLY, "keypad_multiply"),
    KEY(KP_SUBTRACT, "keypad_minus"),
    KEY(KP_ADD, "keypad_plus"),
    KEY(KP_ENTER, "keypad_enter"),
    KEY(LEFT_SHIFT, "left_shift"),
    KEY(LEFT_CONTROL, "left_ctrl"),
    KEY(LEFT_ALT, "left_alt"),
    KEY(LEFT_SUPER, "left_super"),
    KEY(RIGHT_SHIFT, "right_shift"),
    KEY(RIGHT_CONTROL, "right_ctrl"),
    KEY(RIGHT_ALT, "right_alt"),
    KEY(RIGHT_SUPER, "right_super"),
    KEY(MENU, "menu"),
    [MOUSE(LEFT)] = "mouse_left",
    [MOUSE(RIGHT)] = "mouse_right",
    [MOUSE(MIDDLE)] = "mouse_middle",
};

static bool is_between(int button, int first, int last) {
    return button >= first && button <= last;
}

button_name_t button_name(int button) {
    button_name_t name = {""};
    const size_t size = sizeof name.text;
    if (!is_between(button, 0, FIRST_PAD_BUTTON - 1)) return name;
    if (NAMES[button]) snprintf(name.text, size, "%s", NAMES[button]);
    else if (is_between(button, GLFW_KEY_0, GLFW_KEY_9) ||
             is_between(button, GLFW_KEY_A, GLFW_KEY_Z))
        name.text[0] = ascii_lower((char)button);
    else if (is_between(button, GLFW_KEY_F1, GLFW_KEY_F25))
        snprintf(name.text, size, "f%d", button - GLFW_KEY_F1 + 1);
    else if (is_between(button, GLFW_KEY_KP_0, GLFW_KEY_KP_9))
        snprintf(name.text, size, "keypad_%d", button - GLFW_KEY_KP_0);
    else if (button >= FIRST_MOUSE_BUTTON)
        snprintf(name.text, size, "mouse_%d", button - FIRST_MOUSE_BUTTON + 1);
    return name;
}

bool button_find(text_t name, int *button) {
    if (name.length == 0) return false;
    for (int candidate = 0; candidate < FIRST_PAD_BUTTON; candidate++) {
        if (text_equals(name, button_name(candidate).text)) {
            *button = candidate;
            return true;
        }
    }
    return false;
}

button_name_t button_label(int button) {
    button_name_t label = button_name(button);
    const bool is_printable =
        button > GLFW_KEY_9 || is_between(button, GLFW_KEY_APOSTROPHE, GLFW_KEY_SLASH);
    const char *printed =
        is_printable && button <= GLFW_KEY_WORLD_2 ? glfwGetKeyName(button, 0) : NULL;
    if (printed) snprintf(label.text, sizeof label.text, "%s", printed);
    else
        for (char *c = label.text; *c; c++)
            if (*c == '_') *c = ' ';
    label.text[0] = ascii_upper(label.text[0]);
    return label;
}
