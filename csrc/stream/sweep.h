// Passes over every chunk of a world. What a pass has loaded it drops again, so its memory is small
// whatever the size of the world or of its cache.
#pragma once

#include "craton/storage.h"
#include "stream/visit.h"

typedef struct {
    stage_t stage;
    bool skips_damage;
    visitor_t *visitor; // sees NULL blocks for a chunk that is unfinished, or damaged and skipped
    bool (*end_batch)(void *context, cr_error *error); // optional
    void *context;
    const cr_progress *progress; // optional
} sweep_t;

bool world_sweep(world_t *world, const sweep_t *sweep, cr_error *error);

// Adds up the cells of each state.
bool world_count_states(world_t *world, uint64_t counts[STATE_LIMIT], cr_error *error);

// Loads each chunk, so that `damages` is complete, and counts the sound ones.
bool world_check(world_t *world, const cr_progress *progress, int *sound_count, cr_error *error);
