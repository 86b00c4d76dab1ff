// Copies a dimension's entities and points of interest, from the folders beside its chunks. Each
// record is inflated once, to check it and count what it holds, and is written as it was stored.
#pragma once

#include "storage/side_files.h"
#include "world/world.h"

typedef struct {
    side_t side;
    const store_t *target;  // NULL to count only, in which case damage does not matter
    const map_t *held_back; // the keys of chunks whose records are not copied; or NULL
} side_copy_t;

// Adds the number of entities or points to `*count`. Damage is recorded in the world, and fails the
// call unless the world skips it.
bool world_copy_side(world_t *world, side_copy_t copy, int64_t *count, cr_error *error);

// The entities of a list, with their passengers.
int64_t count_entities(nbt_t list);
