// The hooks through which each tick is recorded. They do nothing unless a recording is in progress.
#pragma once

#include "sim/simulation.h"

// Call after the input's look direction has been applied to the player. The action's text must last
// until the tick ends.
bool recorder_begin_tick(simulation_t *simulation, cr_input input, cr_error *error);
void recorder_end_tick(simulation_t *simulation);

// Call after entities or containers were changed between two ticks.
bool recorder_note_change(simulation_t *simulation, cr_error *error);
