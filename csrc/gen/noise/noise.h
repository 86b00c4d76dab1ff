// 3D Perlin noise on regular grids.
//
// Lattice positions are 32.32 fixed point, so noise is as smooth at x = 30,000,000 as at the
// origin. Floats only ever hold the place within a lattice cell, and both kernels do the same float
// operations in the same order, so their results are the same bits.
#pragma once

#include "base/face.h"
#include "simd/dispatch.h"

enum { GRID_SIZE_LIMIT = 256 };

typedef struct {
    uint32_t seed;
    uint64_t frequency[AXIS_COUNT]; // lattice cells for each block
    uint64_t phase[AXIS_COUNT];     // keeps the lattices of different noises from lining up
} noise_t;

// Wavelengths are in blocks, and at least 1.
noise_t noise_create(uint64_t seed, double horizontal_wavelength, double vertical_wavelength);

typedef enum { NOISE_ADDS, NOISE_SETS } noise_mode_t; // setting is adding to zero

// Puts amplitude * noise in values[(y * size_z + z) * size_x + x]. Noise stays within ±1.5, and
// its standard deviation is about 0.22.
typedef void noise_sample_t(const noise_t *noise, const cr_grid *grid, float amplitude,
                            noise_mode_t mode, float *values);
noise_sample_t noise_sample_scalar, noise_sample_vector;

static inline void noise_sample(const noise_t *noise, const cr_grid *grid, float amplitude,
                                noise_mode_t mode, float *values) {
    PICK_KERNEL(noise_sample)(noise, grid, amplitude, mode, values);
}
