// One frame of the window: the world, and all that lies over it.
#pragma once

#include "apps/game/screens/screens.h"

// All zeros is a fresh one.
typedef struct {
    bool hides_hud;
    bool shows_facts;
    bool wants_screenshot;
    frame_times_t times;
    double backdrop_seconds; // since its land was ready

    // A software renderer would make the menus sluggish, so behind them it draws the world just
    // once.
    target_t still;
    bool still_is_current;
} display_t;

bool display_frame(display_t *display, game_t *game, cr_error *error);
void display_free(display_t *display);

// Whether the world stands still behind this screen.
static inline bool screen_stops_time(screen_t screen) {
    return screen != SCREEN_PLAYING && screen != SCREEN_BLOCKS && screen != SCREEN_DEAD;
}
