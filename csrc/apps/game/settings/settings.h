// Everything that a player can set, under the names that the settings file and `--set` use.
#pragma once

#include "apps/game/input/bindings.h"
#include "base/error.h"
#include "craton/picture.h"

// An on/off setting is 0 or 1.
typedef struct {
    cr_graphics graphics;
    int32_t distance; // in chunks
    int32_t vsync;
    int32_t frame_cap; // frames a second; 0 for no cap
    int32_t fullscreen;
    int32_t sensitivity; // this and the next three are percentages
    int32_t music_volume;
    int32_t effects_volume;
    int32_t interface_scale;
    int32_t invert_mouse;
    int32_t goals; // the HUD shows the next advancement
    int32_t buttons[CONTROL_COUNT];
} settings_t;

typedef struct {
    text_t name, value;
} setting_pair_t;

// With a software renderer, the defaults are a low preset and a shorter view distance.
settings_t settings_default(bool is_software);

// Changes nothing if it fails.
bool settings_set(settings_t *settings, setting_pair_t pair, cr_error *error);
