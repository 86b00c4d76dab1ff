// Block ticks: fluids that flow, blocks that fall, buttons that spring back, leaves and fire.
//
// A cell that may act has a pending tick with a delay, kept in its chunk (chunk/ticks.h). Delays
// are in game ticks, which are Minecraft's 1/20 s, so they count down in every third tick of ours.
// Only the chunks of the ticking area are run; elsewhere, pending ticks wait.
#pragma once

#include "sim/simulation.h"

// Runs the due block ticks in the ticking area.
bool block_ticks_run(simulation_t *simulation, cr_error *error);
