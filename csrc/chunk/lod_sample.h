// An LOD sample is what can be seen of one column of blocks from far away. The terrain LOD is built
// from these.
#pragma once

#include "chunk/column.h"

typedef struct {
    int16_t y;        // of the top block, in the world
    state_t top;      // air if the column is empty
    state_t low_side; // the side of a low step; under water, the sea bed
    state_t wall;     // the side of a high step
    biome_t biome;
    uint8_t depth; // of water
} lod_sample_t;

// 16 x 16 samples, indexed [z * 16 + x]. They may be one block apart, or more.
typedef struct {
    lod_sample_t items[PLANE_CELLS];
} lod_samples_t;

// Samples every column of a chunk. Small blocks, such as plants and torches, are skipped.
void block_column_lod_samples(const block_column_t *column, const registry_t *registry, int min_y,
                              lod_samples_t *samples);
