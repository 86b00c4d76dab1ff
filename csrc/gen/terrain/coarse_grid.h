// The first step of terrain generation: large-scale height, climate and biomes at the points of a
// 2D grid. A chunk samples it at every fourth block, and interpolates (gen/terrain/heightmap.h).
#pragma once

#include "gen/context.h"

enum {
    COARSE_SHIFT = 2,
    COARSE_STEP = 1 << COARSE_SHIFT,
    COARSE_SIDE_LIMIT = 18,
    COARSE_POINT_LIMIT = COARSE_SIDE_LIMIT * COARSE_SIDE_LIMIT
};

// Indexed [z * side + x]. The fields of ridges and cliffs are zero if they affect no point.
typedef struct {
    int side;
    float fields[COARSE_FIELD_COUNT][COARSE_POINT_LIMIT];
    float height[COARSE_POINT_LIMIT];      // without cliffs, which are too sharp to interpolate
    float cliff_scale[COARSE_POINT_LIMIT]; // 0 to 1
    float overhang[COARSE_POINT_LIMIT];    // 0 to 1
    uint8_t biome[COARSE_POINT_LIMIT];     // an index into the settings' biomes
} coarse_grid_t;

// Samples side x side points from x and z, `step` blocks apart.
void coarse_grid_sample(const generator_t *generator, int32_t x, int32_t z, int side, int step,
                        coarse_grid_t *coarse);

static inline float coarse_lerp(float from, float to, int offset) {
    return from + (to - from) * ((float)offset * (1.0f / COARSE_STEP));
}

// Interpolates one of the grid's arrays at x and z, which are in blocks from its first point. The
// grid's step must be COARSE_STEP.
static inline float coarse_grid_interpolate(const coarse_grid_t *coarse, const float *values, int x,
                                            int z) {
    const float *near = &values[(z >> COARSE_SHIFT) * coarse->side + (x >> COARSE_SHIFT)];
    const float *far = near + coarse->side;
    return coarse_lerp(coarse_lerp(near[0], near[1], x % COARSE_STEP),
                       coarse_lerp(far[0], far[1], x % COARSE_STEP), z % COARSE_STEP);
}

// The y of a column's top block. Terrain with overhangs gets more of the detail noise.
static inline int16_t ground_height(const terrain_def_t *terrain, float height, float cliff,
                                    float overhang, float detail) {
    const float exact = height + cliff + detail * terrain->detail * (1 + 2 * overhang);
    return (int16_t)((int)(clamp_float(exact, -2 * Y_LIMIT, 2 * Y_LIMIT) + 2 * Y_LIMIT) -
                     2 * Y_LIMIT);
}
