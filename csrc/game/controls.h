// From the window's controls to the simulation's input.
#pragma once

#include "game/window.h"
#include "sim/player.h"

// The head follows the mouse every frame, not just every tick.
void controls_look(window_t *window, player_record_t *player);

cr_input controls_take_input(window_t *window, const player_record_t *player);
