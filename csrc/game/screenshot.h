// --screenshot: one picture, with no display and nothing saved.
#pragma once

#include "game/options.h"

// `*saw_damage` is set if the picture was written with damaged chunks left out.
bool take_screenshot(const options_t *options, bool *saw_damage, cr_error *error);
