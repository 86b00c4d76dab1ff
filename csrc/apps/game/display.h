// Draws one frame of the window: the world, then the HUD, the menus and the notices.
#pragma once

#include "apps/game/screens/screens.h"

// Zeroed, it is ready for use.
typedef struct {
    bool hides_hud;
    bool shows_debug_overlay;
    bool wants_screenshot;
    frame_times_t times;
    double backdrop_seconds; // since the title screen's world was ready

    // A software renderer would make the menus sluggish, so the world behind them is drawn once and
    // cached here.
    target_t cached_world;
    bool cached_world_is_current;
} display_t;

bool display_frame(display_t *display, game_t *game, cr_error *error);
void display_free(display_t *display);
