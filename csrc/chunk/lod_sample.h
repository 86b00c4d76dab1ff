// What shows of a column from far away: all that distant land is drawn from.
#pragma once

#include "chunk/column.h"

typedef struct {
    int16_t y;     // of the top block, in the world
    state_t top;   // air where there is nothing at all
    state_t flank; // whose side shows at a low step; under water, the bed
    state_t wall;  // and at a high one
    biome_t biome;
    uint8_t depth; // of water
} lod_sample_t;

// A square of 16 by 16, indexed [z * 16 + x]. They may be a block apart, or more.
typedef struct {
    lod_sample_t items[PLANE_CELLS];
} lod_samples_t;

// Plants, torches and the like are too small to count.
void block_column_lod_samples(const block_column_t *column, const registry_t *registry, int min_y,
                              lod_samples_t *samples);
