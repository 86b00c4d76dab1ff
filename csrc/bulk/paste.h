// Pastes a structure into a world. Each has its own registry, so states are matched by name.
#pragma once

#include "storage/structure/structure.h"
#include "world/world.h"

typedef struct {
    block_pos_t corner; // the lowest of the box that the turned structure fills
    int quarter_turns;  // clockwise seen from above, from 0 to 3
    bool skips_air;
} paste_t;

cr_box paste_box(const structure_t *structure, paste_t paste);

// The world must be writable, and contain the box. Anything else that can refuse the paste, such as
// a damaged chunk, is found before the first block changes.
bool world_paste(world_t *world, const structure_t *structure, paste_t paste, cr_error *error);
