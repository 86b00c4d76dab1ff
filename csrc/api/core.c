// The public functions that need no world.
#include <stdlib.h>
#include <string.h>

#include "api/handle.h"
#include "gen/noise/noise.h"
#include "os/file_layer.h"
#include "os/system.h"

const char *cr_version(void) { return CRATON_VERSION; }

void cr_bytes_free(cr_bytes *bytes) {
    if (!bytes) return;
    free(bytes->data);
    *bytes = (cr_bytes){0};
}

uint64_t cr_memory_limit(void) { return system_memory_limit(); }

int32_t cr_process_id(void) { return system_process_id(); }

const char *cr_simd_name(void) { return cpu_kernel_name(); }

cr_status cr_simd_select(const char *name, cr_error *error) {
    if (!check_not_null(name, error)) return error->status;
    return status_of(cpu_select_kernels(name, error), error);
}

static bool check_grid(const cr_grid *grid, double wavelength, cr_error *error) {
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        if (grid->size[axis] < 1 || grid->size[axis] > GRID_SIZE_LIMIT)
            return fail(error, CR_BAD_ARGUMENT, "a grid's sizes must be from 1 to %d",
                        GRID_SIZE_LIMIT);
    if (wavelength >= 1) return true;
    return fail(error, CR_BAD_ARGUMENT, "the wavelength must be at least 1");
}

cr_status cr_noise_sample(uint64_t seed, double wavelength, const cr_grid *grid, float *values,
                          cr_error *error) {
    if (!check_not_null(grid, error) || !check_not_null(values, error) ||
        !check_grid(grid, wavelength, error))
        return error->status;
    const noise_t noise = noise_create(seed, wavelength, wavelength);
    noise_sample(&noise, grid, 1, NOISE_SETS, values);
    return status_of(true, error);
}

cr_file_layer cr_system_file_layer(void) { return SYSTEM_FILE_LAYER; }

void cr_replace_file_layer(const cr_file_layer *layer) { file_layer_replace(layer); }
