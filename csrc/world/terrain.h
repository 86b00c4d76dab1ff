// Resident blocks by world position, for physics and aiming.
#pragma once

#include "world/chunk_table.h"

typedef struct {
    const chunk_table_t *chunks;
    const registry_t *registry;
    extent_t extent;
} terrain_t;

// Air outside the world, and where no chunk is resident.
state_t terrain_state(const terrain_t *terrain, block_pos_t at);

// Both channels. Open sky where none is known.
uint8_t terrain_light(const terrain_t *terrain, block_pos_t at);

// That of the nearest cell in the column. The default where no chunk is resident.
uint8_t terrain_biome(const terrain_t *terrain, block_pos_t at);

typedef struct {
    bool found;
    block_pos_t block;
    int face; // through which the ray entered
    double distance;
    state_t state;
} ray_hit_t;

// The first block whose shape the ray enters within `reach`. The direction has unit length.
ray_hit_t terrain_raycast(const terrain_t *terrain, const double origin[AXIS_COUNT],
                          const double direction[AXIS_COUNT], double reach);
