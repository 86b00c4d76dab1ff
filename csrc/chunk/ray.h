// Finding the first block whose shape a ray enters.
#pragma once

#include "chunk/terrain.h"

typedef struct {
    bool found;
    block_pos_t block;
    int face; // through which the ray entered
    double distance;
    state_t state;
} ray_hit_t;

// A ray on its way from cell to cell, always across the nearest boundary next.
typedef struct {
    double origin[AXIS_COUNT], direction[AXIS_COUNT];
    double reach;
    int cell[AXIS_COUNT];
    double to_boundary[AXIS_COUNT];
    ray_hit_t hit;
    bool has_ended;
} ray_t;

// The direction has unit length.
ray_t ray_start(const double origin[AXIS_COUNT], const double direction[AXIS_COUNT], double reach);

static inline chunk_pos_t ray_chunk(const ray_t *ray) {
    return chunk_at(ray->cell[AXIS_X], ray->cell[AXIS_Z]);
}

// Goes on until it ends, or stands in another chunk, which the caller can then bring in.
void ray_cross_chunk(ray_t *ray, const terrain_t *terrain);

// The whole way, through the chunks that are resident.
ray_hit_t terrain_raycast(const terrain_t *terrain, const double origin[AXIS_COUNT],
                          const double direction[AXIS_COUNT], double reach);
