// Resident blocks by world position, for physics and aiming.
#pragma once

#include "chunk/chunk_table.h"

typedef struct {
    const chunk_table_t *chunks;
    const registry_t *registry;
    extent_t extent;
} terrain_t;

// Air outside the world, and where no chunk is resident.
state_t terrain_state(const terrain_t *terrain, block_pos_t at);

// Both channels. That of the open air where none is known.
uint8_t terrain_light(const terrain_t *terrain, block_pos_t at);

// That of the nearest cell in the column. The default where no chunk is resident.
biome_t terrain_biome(const terrain_t *terrain, block_pos_t at);
