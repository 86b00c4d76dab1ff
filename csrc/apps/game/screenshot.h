// Pictures as PNG files.
#pragma once

#include "apps/game/settings/options.h"

// --screenshot: one picture, with no display and nothing saved.
// `*saw_damage` is set if the picture was written with damaged chunks left out.
bool take_screenshot(const options_t *options, bool *saw_damage, cr_error *error);

// The F2 key: saves the frame that has just been drawn, and tells the player where.
void save_screenshot(int width, int height);
