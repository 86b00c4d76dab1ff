// Ray casting. A ray visits cells in order, by Amanatides and Woo's grid traversal, and tests the
// boxes of each block's shape until it hits one.
#pragma once

#include "chunk/terrain.h"

typedef struct {
    bool found;
    block_pos_t block;
    int face; // through which the ray entered
    double distance;
    state_t state;
} ray_hit_t;

// A ray cast in progress.
typedef struct {
    double origin[AXIS_COUNT], direction[AXIS_COUNT];
    double reach;
    int section[AXIS_COUNT]; // that the ray is in

    // The walk from cell to cell. While the ray skips sections, it stays where the skipping began.
    int cell[AXIS_COUNT];
    double to_boundary[AXIS_COUNT]; // the distance along the ray to the next cell boundary
    double spacing[AXIS_COUNT];     // and from one boundary to the next

    bool is_skipping;
    int entry_axis;             // along which the latest skip entered the section
    double to_exit[AXIS_COUNT]; // an estimate of the distance to the next section boundary

    ray_hit_t hit;
    bool has_ended;
} ray_t;

// The direction has unit length.
ray_t ray_start(const double origin[AXIS_COUNT], const double direction[AXIS_COUNT], double reach);

static inline chunk_pos_t ray_chunk(const ray_t *ray) {
    return (chunk_pos_t){ray->section[AXIS_X], ray->section[AXIS_Z]};
}

// Advances until the ray ends or enters another chunk, which the caller can then load. `column` is
// that of ray_chunk(), or NULL for air.
void ray_cross_chunk(ray_t *ray, const terrain_t *terrain, const block_column_t *column);

// Casts the whole ray. Chunks that are not resident count as air.
ray_hit_t terrain_raycast(const terrain_t *terrain, const double origin[AXIS_COUNT],
                          const double direction[AXIS_COUNT], double reach);
