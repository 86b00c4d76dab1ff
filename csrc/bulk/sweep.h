// Passes over every chunk of a world. What a pass has loaded it drops again, so its memory is small
// whatever the size of the world or of its cache.
#pragma once

#include "craton/arrays.h"
#include "world/visit.h"

typedef struct {
    visit_t visit; // sees NULL blocks for a chunk that is unfinished, or damaged and skipped
    bool (*end_batch)(void *context, cr_error *error); // optional
    const cr_cells *within;                            // optional
} sweep_t;

bool world_sweep(world_t *world, const sweep_t *sweep, cr_error *error);

// Loads each chunk and reads the files beside them, so that `damages` is complete. Counts the
// intact chunks of land.
bool world_check(world_t *world, int *intact_count, cr_error *error);
