// The scalar noise kernel, which works a point at a time. It blends the eight corners along x, then
// z, then y.
#include "gen/noise/noise_lattice.h"

static float gradient(uint32_t hash, int axis) {
    return (float)((int32_t)(hash << axis * GRADIENT_BITS) >> GRADIENT_SHIFT);
}

// The two corners of an edge along x, blended: the value on the edge, and its slopes along y and z.
typedef struct {
    float value, slope_y, slope_z;
} edge_t;

static edge_t blend_x(const noise_t *noise, lattice_point_t x, uint32_t cell_y, uint32_t cell_z) {
    const uint32_t key = noise->seed + cell_y * LATTICE_Y + cell_z * LATTICE_Z + x.cell * LATTICE_X;
    const uint32_t low = SCRAMBLE(key);
    const uint32_t high = SCRAMBLE(key + LATTICE_X);
    return (edge_t){
        LERP(gradient(low, AXIS_X) * x.offset, gradient(high, AXIS_X) * (x.offset - 1), x.blend),
        LERP(gradient(low, AXIS_Y), gradient(high, AXIS_Y), x.blend),
        LERP(gradient(low, AXIS_Z), gradient(high, AXIS_Z), x.blend),
    };
}

// The value that the four corners of a horizontal face give at `height` above it.
static float blend_z(const noise_t *noise, lattice_point_t x, lattice_point_t z, uint32_t cell_y,
                     float height) {
    const edge_t low = blend_x(noise, x, cell_y, z.cell);
    const edge_t high = blend_x(noise, x, cell_y, z.cell + 1);
    const float value = LERP(low.value + low.slope_z * z.offset,
                             high.value + high.slope_z * (z.offset - 1), z.blend);
    return value + LERP(low.slope_y, high.slope_y, z.blend) * height;
}

void noise_sample_scalar(const noise_t *noise, const cr_grid *grid, float amplitude,
                         noise_mode_t mode, float *values) {
    const float scale = amplitude * GRADIENT_SCALE;
    for (int j = 0; j < grid->size[AXIS_Y]; j++) {
        const lattice_point_t y = lattice_point(noise, grid, AXIS_Y, j);
        for (int k = 0; k < grid->size[AXIS_Z]; k++) {
            const lattice_point_t z = lattice_point(noise, grid, AXIS_Z, k);
            for (int i = 0; i < grid->size[AXIS_X]; i++) {
                const lattice_point_t x = lattice_point(noise, grid, AXIS_X, i);
                const float below = blend_z(noise, x, z, y.cell, y.offset);
                const float above = blend_z(noise, x, z, y.cell + 1, y.offset - 1);
                *values = (mode == NOISE_ADDS ? *values : 0) + LERP(below, above, y.blend) * scale;
                values++;
            }
        }
    }
}
