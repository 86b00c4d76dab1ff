// 3D Perlin noise, sampled on regular grids.
//
// Each corner of an integer lattice has a pseudo-random gradient, which comes from a hash of its
// coordinates. The noise at a point blends the ramps of the eight corners around it.
//
// Lattice positions are 32.32 fixed point, so noise is as smooth at x = 30,000,000 as at the
// origin. Floats hold only the position within a lattice cell. Both kernels do the same float
// operations in the same order, so their results are bit for bit the same.
#pragma once

#include "base/face.h"
#include "simd/dispatch.h"

enum { GRID_SIZE_LIMIT = 256 };

typedef struct {
    uint32_t seed;
    uint64_t frequency[AXIS_COUNT]; // lattice cells for each block, in fixed point
    uint64_t phase[AXIS_COUNT];     // keeps the lattices of different noises from lining up
} noise_t;

// Wavelengths are in blocks, and at least 1.
noise_t noise_create(uint64_t seed, double horizontal_wavelength, double vertical_wavelength);

// Whether to add to the values that are there, or to overwrite them.
typedef enum { NOISE_ADDS, NOISE_SETS } noise_mode_t;

// Puts amplitude * noise in values[(y * size_z + z) * size_x + x]. Noise stays within ±1.5, and
// its standard deviation is about 0.22.
typedef void noise_sample_t(const noise_t *noise, const cr_grid *grid, float amplitude,
                            noise_mode_t mode, float *values);
noise_sample_t KERNEL_VERSIONS(noise_sample);

static inline void noise_sample(const noise_t *noise, const cr_grid *grid, float amplitude,
                                noise_mode_t mode, float *values) {
    PICK_KERNEL(noise_sample)(noise, grid, amplitude, mode, values);
}
