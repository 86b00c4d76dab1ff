// The broad lie of the land, and its biomes, at the points of a grid. Chunks sample it at every
// fourth block, and blend between.
#pragma once

#include "gen/context.h"

enum {
    LAND_SHIFT = 2,
    LAND_STEP = 1 << LAND_SHIFT,
    LAND_SIDE_LIMIT = 18,
    LAND_POINT_LIMIT = LAND_SIDE_LIMIT * LAND_SIDE_LIMIT
};

// Indexed [z * side + x].
typedef struct {
    int side;
    float fields[LAND_FIELD_COUNT][LAND_POINT_LIMIT];
    float height[LAND_POINT_LIMIT];      // without cliffs, which are too sharp to blend
    float cliff_scale[LAND_POINT_LIMIT]; // 0 to 1
    float overhang[LAND_POINT_LIMIT];    // 0 to 1
    uint8_t biome[LAND_POINT_LIMIT];     // in the recipe
} land_t;

// A square of side x side points.
void land_sample(const generator_t *generator, int32_t x, int32_t z, int side, int step,
                 land_t *land);

static inline float blend_between(float from, float to, int offset) {
    return from + (to - from) * ((float)offset * (1.0f / LAND_STEP));
}

// One of a land's arrays at x and z, which count blocks from its first point. The step is
// LAND_STEP.
static inline float land_blend(const land_t *land, const float *values, int x, int z) {
    const float *near = &values[(z >> LAND_SHIFT) * land->side + (x >> LAND_SHIFT)];
    const float *far = near + land->side;
    return blend_between(blend_between(near[0], near[1], x % LAND_STEP),
                         blend_between(far[0], far[1], x % LAND_STEP), z % LAND_STEP);
}

// The y of a column's top block. Rough country gets more of the fine noise.
static inline int16_t ground_height(const terrain_def_t *terrain, float height, float cliff,
                                    float overhang, float detail) {
    const float exact = height + cliff + detail * terrain->detail * (1 + 2 * overhang);
    return (int16_t)((int)(clamp_float(exact, -2 * Y_LIMIT, 2 * Y_LIMIT) + 2 * Y_LIMIT) -
                     2 * Y_LIMIT);
}
