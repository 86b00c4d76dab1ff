// The lattice and hash that both noise kernels use. The macros work on scalars and on vectors.
#pragma once

#include "gen/noise/noise.h"

// Where a grid point lies along one axis of the lattice.
typedef struct {
    uint32_t cell;
    float offset; // from 0 to 1 within the cell
    float blend;  // the offset, eased so that the noise has no creases
} lattice_point_t;

#define EASE(t) ((t) * (t) * (t) * ((t) * ((t)*6 - 15) + 10))

static inline uint64_t lattice_position(const noise_t *noise, const cr_grid *grid, int axis,
                                        int index) {
    const int64_t block = grid->origin[axis] + (int64_t)grid->step * index;
    return (uint64_t)block * noise->frequency[axis] + noise->phase[axis];
}

static inline lattice_point_t lattice_point(const noise_t *noise, const cr_grid *grid, int axis,
                                            int index) {
    const uint64_t position = lattice_position(noise, grid, axis, index);
    const float offset = (float)(int32_t)((uint32_t)position >> 8) * 0x1p-24f;
    return (lattice_point_t){(uint32_t)(position >> 32), offset, EASE(offset)};
}

// A corner's hash is the seed plus its coordinates times these constants, scrambled. The hash's top
// three 10-bit fields, read as signed, are the gradient.
#define LATTICE_X 0x9e3779b1u
#define LATTICE_Y 0x85ebca77u
#define LATTICE_Z 0xc2b2ae3du
#define SCRAMBLE_STEP(hash, factor) (((hash) ^ (hash) >> 15) * (factor))
#define SCRAMBLE(hash) SCRAMBLE_STEP(SCRAMBLE_STEP(hash, 0x2c1b3c6du), 0x297a2d39u)

enum { GRADIENT_BITS = 10, GRADIENT_SHIFT = 32 - GRADIENT_BITS };
#define GRADIENT_SCALE (1.0f / (1 << (GRADIENT_BITS - 1)))

#define LERP(from, to, blend) ((from) + ((to) - (from)) * (blend))
