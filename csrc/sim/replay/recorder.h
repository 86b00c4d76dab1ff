// What a tick tells the recording that is under way. These do nothing if there is none.
#pragma once

#include "sim/simulation.h"

// The player's head has been turned already.
void recorder_begin_tick(simulation_t *simulation, const cr_input *input);
void recorder_end_tick(simulation_t *simulation);
