// Pastes a structure into a world. Each has its own registry, so states are matched by name.
#pragma once

#include "storage/structure/structure.h"
#include "world/world.h"

typedef struct {
    block_pos_t corner; // the lowest of the box that the turned structure fills
    transform_t transform;
    bool skips_air;
    bool skips_entities;
    bool skips_biomes;
} paste_t;

cr_box paste_box(const structure_t *structure, paste_t paste);

// The world must be writable, and contain the box. A paste that fails changes nothing. Sets
// `left_out` to what the world's format has no place for.
bool world_paste(world_t *world, const structure_t *structure, paste_t paste,
                 structure_losses_t *left_out, cr_error *error);
