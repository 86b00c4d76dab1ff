// The world's own motion: running the pending ticks of the chunks around the player.
#pragma once

#include "sim/collision.h"
#include "sim/event.h"
#include "world/world.h"

enum {
    TICKING_RADIUS = 2,                   // in chunks; ticks beyond it are frozen
    RESIDENT_RADIUS = TICKING_RADIUS + 1, // a fluid looks a few cells ahead
    RESIDENT_SIDE = 2 * RESIDENT_RADIUS + 1,
    RESIDENT_COUNT = RESIDENT_SIDE * RESIDENT_SIDE,
    TICKS_PER_GAME_TICK = 3,
    CELLS_PER_TICK = 128, // the budget; what is left over stays due
};

static inline chunk_pos_t resident_chunk(chunk_pos_t centre, int index) {
    return chunk_offset(centre, index % RESIDENT_SIDE - RESIDENT_RADIUS,
                        index / RESIDENT_SIDE - RESIDENT_RADIUS);
}

typedef struct {
    chunk_pos_t centre;
    bool is_game_tick;  // so that delays count down
    const body_t *body; // which nothing falls into; or NULL
    sim_events_t *events;
} block_tick_step_t;

// The chunks within RESIDENT_RADIUS must be resident.
bool block_ticks_advance(world_t *world, const block_tick_step_t *step, cr_error *error);
