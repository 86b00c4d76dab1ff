// Block ticks: fluids that flow and blocks that fall.
//
// A cell that may move has a pending tick with a delay, kept in its chunk (chunk/ticks.h). Delays
// are in game ticks, which are Minecraft's 1/20 s, so they count down in every third tick of ours.
// Only the chunks near a player are run; elsewhere, pending ticks wait.
#pragma once

#include "craton/arrays.h"
#include "sim/simulation.h"

enum {
    TICKING_RADIUS = 2,                   // in chunks; ticks beyond it are frozen
    RESIDENT_RADIUS = TICKING_RADIUS + 1, // a fluid looks a few cells ahead
    RESIDENT_SIDE = 2 * RESIDENT_RADIUS + 1,
    RESIDENT_COUNT = RESIDENT_SIDE * RESIDENT_SIDE,
    CELLS_PER_TICK = 128, // the budget; ticks beyond it stay due for the next tick
};

static inline chunk_pos_t resident_chunk(chunk_pos_t centre, int index) {
    return chunk_offset(centre, index % RESIDENT_SIDE - RESIDENT_RADIUS,
                        index / RESIDENT_SIDE - RESIDENT_RADIUS);
}

// Runs the due block ticks in the ticking area.
bool block_ticks_run(simulation_t *simulation, cr_error *error);

// Advances the clock by `ticks`, and runs block ticks in the chunks that contain `cells`. There are
// no players, and each chunk has its own budget. If it is cancelled, it stops between two ticks.
bool block_ticks_run_in(world_t *world, const cr_cells *cells, int64_t ticks, cr_error *error);
