// A full scan visits every chunk that a world has. It unloads the chunks that it loaded as it goes,
// so it needs little memory, whatever the size of the world or of its cache.
#pragma once

#include "craton/arrays.h"
#include "world/visit.h"

typedef struct {
    visit_t visit; // sees NULL blocks for a chunk that is unfinished, or damaged and skipped
    bool (*end_batch)(void *context, cr_error *error); // optional; gets the visit's context
    const cr_cells *within; // optional; chunks that hold none of these cells are left out
} full_scan_t;

bool world_full_scan(world_t *world, const full_scan_t *scan, cr_error *error);

// Scans a world for damage: loads every chunk and reads the files beside them, so that
// `world->damages` is complete. Counts the intact chunks.
bool world_check(world_t *world, int *intact_count, cr_error *error);
