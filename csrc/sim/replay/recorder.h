// The hooks through which each tick is recorded. They do nothing unless a recording is in progress.
#pragma once

#include "sim/simulation.h"

// Call after the input's look direction has been applied to the player.
void recorder_begin_tick(simulation_t *simulation, const cr_input *input);
void recorder_end_tick(simulation_t *simulation);
