// An index of the ticking area's chunks in which something may happen. A listener marks the chunks
// that change, and only those are looked at again, so a tick costs nothing where all is at rest.
#pragma once

#include "sim/simulation.h"

typedef struct {
    uint64_t sections; // those that get random ticks
    bool has_ticks;    // pending ones, which can be run
    bool is_stale;
} chunk_activity_t;

typedef ARRAY_OF(int) area_indices_t;

struct active_chunks {
    listener_t listener;
    const simulation_t *simulation;
    int64_t area_revision;
    bool has_growth, has_fire;         // the rules, as they were
    ARRAY_OF(chunk_activity_t) chunks; // parallel to the area's
    area_indices_t stale;

    // These are in the area's order.
    area_indices_t pending; // the chunks that have ticks
    area_indices_t growing; // those that have sections
};

active_chunks_t *active_chunks_create(simulation_t *simulation, cr_error *error);
void active_chunks_destroy(active_chunks_t *active);

// Brings the simulation's index up to date. Its lists then stay as they are until the next call.
const active_chunks_t *active_chunks_refresh(simulation_t *simulation, cr_error *error);

// What the index would say of a resident chunk.
chunk_activity_t chunk_activity(const simulation_t *simulation, chunk_pos_t chunk);
