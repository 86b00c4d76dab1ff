// What happened in a tick, for sound and particles. Nothing in the simulation depends on it.
#pragma once

#include "base/buffer.h"
#include "chunk/coordinates.h"
#include "content/block/block.h"

enum { EVENT_LIMIT = 1024 };

typedef enum {
    EVENT_STEP,   // `state` is underfoot, or is being climbed
    EVENT_LAND,   // likewise, after a drop
    EVENT_BREAK,  // the block that was there
    EVENT_PLACE,  // by the player, or at the end of its fall
    EVENT_USE,    // a door or the like, in its new state
    EVENT_SPLASH, // the player enters a fluid
    EVENT_SWIM,   // a stroke
    EVENT_HURT,
    EVENT_FIZZ, // lava hardens into this block, or water puts out a burning player
} sim_event_kind_t;

typedef struct {
    sim_event_kind_t kind;
    double position[3]; // the block's centre, or the player's feet
    state_t state;
} sim_event_t;

typedef ARRAY_OF(sim_event_t) sim_events_t;

// These drop the event if the list is NULL or full.
void event_at(sim_events_t *events, sim_event_kind_t kind, const double position[AXIS_COUNT],
              state_t state);
void event_in_block(sim_events_t *events, sim_event_kind_t kind, block_pos_t at, state_t state);
