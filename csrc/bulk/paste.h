// From a structure into a world. Each has its own registry, so states cross by name.
#pragma once

#include "storage/structure/structure.h"
#include "world/world.h"

typedef struct {
    block_pos_t corner; // the lowest of the box that the turned structure fills
    int quarter_turns;  // clockwise seen from above, from 0 to 3
    bool skips_air;
} paste_t;

cr_box paste_box(const structure_t *structure, paste_t paste);

// The world is writable, and holds the box. Whatever else can refuse the paste, such as a damaged
// chunk, is met before the first block changes.
bool world_paste(world_t *world, const structure_t *structure, paste_t paste, cr_error *error);
