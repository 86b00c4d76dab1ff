// What shows of a column from far away: all that distant land is drawn from.
#pragma once

#include "world/column.h"

typedef struct {
    int16_t y;     // of the top block, in the world
    state_t top;   // air where there is nothing at all
    state_t flank; // whose side shows at a low step; under water, the bed
    state_t wall;  // and at a high one
    biome_t biome;
    uint8_t depth; // of water
} glimpse_t;

// A square of 16 by 16, indexed [z * 16 + x]. They may be a block apart, or more.
typedef struct {
    glimpse_t items[PLANE_CELLS];
} glimpses_t;

// Plants, torches and the like are too small to count.
void block_column_glimpse(const block_column_t *column, const registry_t *registry, int min_y,
                          glimpses_t *glimpses);
