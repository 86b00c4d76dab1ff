// What happened in a tick, for sound, particles and messages. The list is only an output: nothing
// in the simulation reads it.
#pragma once

#include "base/buffer.h"
#include "chunk/coordinates.h"
#include "content/item/catalog.h"
#include "craton/game.h"

// The fields are those of cr_event.
typedef struct {
    cr_event_kind kind;
    double position[AXIS_COUNT];
    state_t state;
    item_t item;
    const char *text;
    int player; // from 1, or 0 for none
} sim_event_t;

typedef ARRAY_OF(sim_event_t) sim_events_t;

// These drop the event if the list is NULL or full.
void event_add(sim_events_t *events, sim_event_t event);
void event_at(sim_events_t *events, cr_event_kind kind, const double position[AXIS_COUNT],
              state_t state);
void event_in_block(sim_events_t *events, cr_event_kind kind, block_pos_t at, state_t state);
