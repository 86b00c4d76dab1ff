// The calls that need no world: errors, the version, memory, the choice of SIMD kernels, and noise.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#pragma GCC visibility push(default)

typedef enum cr_status {
    CR_OK = 0,
    CR_BAD_ARGUMENT,
    CR_OUT_OF_RANGE, // a coordinate outside the world
    CR_NOT_FOUND,    // no such file, folder or world
    CR_DAMAGED,      // a file that cannot be understood
    CR_UNSUPPORTED,  // a valid file of a kind or version that this release does not read
    CR_REFUSED,      // such as a world that is read-only, locked, or another process's
    CR_IO_FAILED,
    CR_NO_MEMORY,
    CR_NO_GRAPHICS, // OpenGL 3.3 is not available
} cr_status;

enum { CR_MESSAGE_SIZE = 1024 };

// Every call that can fail returns its status and fills one of these, which must not be NULL.
typedef struct cr_error {
    cr_status status;
    char message[CR_MESSAGE_SIZE];
} cr_error;

// Bytes that the library has allocated. Free them with cr_bytes_free.
typedef struct cr_bytes {
    uint8_t *data;
    size_t size;
} cr_bytes;

void cr_bytes_free(cr_bytes *bytes);

const char *cr_version(void);

// The most memory that this process can use, in bytes: the machine's, or its container's limit.
uint64_t cr_memory_limit(void);

// This process's id, with no system call. Only the process that opened a world can use it.
int32_t cr_process_id(void);

// The kernels in use: "scalar", "sse4.1", "avx2", "avx512" or "neon". The default is the
// CRATON_SIMD environment variable, or else the best that the processor runs.
const char *cr_simd_name(void);

// Changes the kernels for the whole process. Results never depend on the choice.
cr_status cr_simd_select(const char *name, cr_error *error);

// Points of a regular grid: origin + step * (i, j, k), with each size from 1 to 256.
typedef struct cr_grid {
    int32_t origin[3];
    int32_t size[3];
    int32_t step;
} cr_grid;

// Samples the generator's Perlin noise into values[(j * size[2] + k) * size[0] + i].
cr_status cr_noise_sample(uint64_t seed, double wavelength, const cr_grid *grid, float *values,
                          cr_error *error);

#pragma GCC visibility pop
