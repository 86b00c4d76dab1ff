// The game's main loop in its window, from opening the world to saving it.
#pragma once

#include "apps/game/settings/options.h"

bool play(const options_t *options, cr_error *error);
