#include "apps/game/input/bindings.h"

#define SLOT(number) \
    [CONTROL_FIRST_SLOT + (number)-1] = {"key_slot_" #number, "Slot " #number, GLFW_KEY_##number, \
                                         NO_BUTTON}

const binding_t BINDINGS[CONTROL_COUNT] = {
    [CONTROL_FORWARD] = {"key_forward", "Forward", GLFW_KEY_W, NO_BUTTON},
    [CONTROL_BACK] = {"key_back", "Back", GLFW_KEY_S, NO_BUTTON},
    [CONTROL_LEFT] = {"key_left", "Left", GLFW_KEY_A, NO_BUTTON},
    [CONTROL_RIGHT] = {"key_right", "Right", GLFW_KEY_D, NO_BUTTON},
    [CONTROL_JUMP] = {"key_jump", "Jump, swim or rise", GLFW_KEY_SPACE, PAD(A)},
    [CONTROL_SNEAK] = {"key_sneak", "Sneak or sink", GLFW_KEY_LEFT_SHIFT, PAD(B)},
    [CONTROL_SPRINT] = {"key_sprint", "Sprint", GLFW_KEY_LEFT_CONTROL, PAD(LEFT_THUMB)},
    [CONTROL_FLY] = {"key_fly", "Fly", GLFW_KEY_F, PAD(DPAD_UP)},
    [CONTROL_MODE] = {"key_mode", "Walk, fly or noclip", GLFW_KEY_V, PAD(DPAD_DOWN)},
    [CONTROL_ATTACK] = {"key_break", "Break", MOUSE(LEFT), PAD_RIGHT_TRIGGER},
    [CONTROL_USE] = {"key_place", "Place or use", MOUSE(RIGHT), PAD_LEFT_TRIGGER},
    [CONTROL_PICK] = {"key_pick", "Pick the aimed block", MOUSE(MIDDLE), PAD(X)},
    [CONTROL_BLOCKS] = {"key_blocks", "Inventory, or choose blocks", GLFW_KEY_E, PAD(Y)},
    [CONTROL_DROP] = {"key_drop", "Throw an item", GLFW_KEY_Q, PAD(RIGHT_THUMB)},
    [CONTROL_ADVANCEMENTS] = {"key_advancements", "Advancements", GLFW_KEY_L, PAD(DPAD_LEFT)},
    [CONTROL_SAVE] = {"key_save", "Save", GLFW_KEY_O, NO_BUTTON},
    [CONTROL_HUD] = {"key_hud", "Hide the HUD", GLFW_KEY_F1, NO_BUTTON},
    [CONTROL_SCREENSHOT] = {"key_screenshot", "Screenshot", GLFW_KEY_F2, NO_BUTTON},
    [CONTROL_DEBUG_OVERLAY] = {"key_debug", "Debug facts", GLFW_KEY_F3, PAD(BACK)},
    [CONTROL_DEBUG_VIEW] = {"key_debug_view", "Debug views", GLFW_KEY_F4, NO_BUTTON},
    [CONTROL_FULLSCREEN] = {"key_fullscreen", "Full screen", GLFW_KEY_F11, NO_BUTTON},
    [CONTROL_PREVIOUS_SLOT] = {"key_previous_slot", "Previous slot", NO_BUTTON, PAD(LEFT_BUMPER)},
    [CONTROL_NEXT_SLOT] = {"key_next_slot", "Next slot", NO_BUTTON, PAD(RIGHT_BUMPER)},
    SLOT(1),
    SLOT(2),
    SLOT(3),
    SLOT(4),
    SLOT(5),
    SLOT(6),
    SLOT(7),
    SLOT(8),
    SLOT(9),
};
