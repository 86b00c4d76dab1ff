// The player's controls, with the setting, label and default buttons of each.
#pragma once

#include "apps/game/input/buttons.h"

typedef enum {
    CONTROL_FORWARD,
    CONTROL_BACK,
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_JUMP,
    CONTROL_SNEAK,
    CONTROL_SPRINT,
    CONTROL_FLY,
    CONTROL_MODE,
    CONTROL_ATTACK,
    CONTROL_USE,
    CONTROL_PICK,
    CONTROL_BLOCKS,
    CONTROL_DROP,
    CONTROL_ADVANCEMENTS,
    CONTROL_SAVE,
    CONTROL_HUD,
    CONTROL_SCREENSHOT,
    CONTROL_DEBUG_OVERLAY,
    CONTROL_DEBUG_VIEW,
    CONTROL_FULLSCREEN,
    CONTROL_PREVIOUS_SLOT,
    CONTROL_NEXT_SLOT,
    CONTROL_FIRST_SLOT, // and the eight after it
    CONTROL_COUNT = CONTROL_FIRST_SLOT + 9,
} control_t;

typedef struct {
    const char *setting;
    const char *label;
    int default_button;
    int pad_button; // it cannot be rebound
} binding_t;

extern const binding_t BINDINGS[CONTROL_COUNT];
