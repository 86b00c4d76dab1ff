#include "gen/noise/field.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "base/numbers.h"

#define NOISE_DEVIATION 0.22f
#define FIELD_DEVIATION 0.5f
#define RIDGE_STEEPNESS \
    2.1f // a ridge falls to zero a little over two standard deviations from its crest

field_t field_create(const field_def_t *def, uint64_t seed) {
    assert(def->octaves >= 1 && def->octaves <= OCTAVE_LIMIT);
    field_t field = {.octave_count = def->octaves, .is_ridged = def->is_ridged};
    const float vertical =
        def->vertical_wavelength > 0 ? def->vertical_wavelength : def->wavelength;
    float sum = 0;
    float sum_of_squares = 0;
    float amplitude = 1;
    for (int i = 0; i < def->octaves; i++) {
        const float scale = 1.0f / (float)(1 << i);
        field.octaves[i] =
            noise_create(hash_combine(seed, i), max_float(def->wavelength * scale, 1),
                         max_float(vertical * scale, 1));
        field.amplitudes[i] = amplitude;
        sum += amplitude;
        sum_of_squares += amplitude * amplitude;
        amplitude *= def->persistence;
    }
    const float total =
        def->is_ridged ? sum : sqrtf(sum_of_squares) * (NOISE_DEVIATION / FIELD_DEVIATION);
    for (int i = 0; i < def->octaves; i++) field.amplitudes[i] /= total;
    return field;
}

// Ridged multifractal noise. Each octave is weighted by the height of the one before, so that spurs
// branch off the crests and valleys stay smooth.
static void sample_ridges(const field_t *field, const cr_grid *grid, float *values) {
    const int count = grid->size[AXIS_X] * grid->size[AXIS_Y] * grid->size[AXIS_Z];
    assert(count <= RIDGED_POINT_LIMIT);
    memset(values, 0, (size_t)count * sizeof *values);
    float weights[RIDGED_POINT_LIMIT];
    float octave[RIDGED_POINT_LIMIT];
    for (int i = 0; i < count; i++) weights[i] = 1;
    for (int level = 0; level < field->octave_count; level++) {
        noise_sample(&field->octaves[level], grid, RIDGE_STEEPNESS, NOISE_SETS, octave);
        for (int i = 0; i < count; i++) {
            const float crest = max_float(1 - fabsf(octave[i]), 0);
            const float height = crest * crest * weights[i];
            values[i] += height * field->amplitudes[level];
            weights[i] = min_float(0.15f + 1.4f * height, 1);
        }
    }
}

void field_sample(const field_t *field, const cr_grid *grid, float *values) {
    if (field->is_ridged) {
        sample_ridges(field, grid, values);
        return;
    }
    for (int i = 0; i < field->octave_count; i++)
        noise_sample(&field->octaves[i], grid, field->amplitudes[i], i ? NOISE_ADDS : NOISE_SETS,
                     values);
}

// Evaluates the curve as a sum of clamped ramps, which needs no search and no branch.
void curve_apply(const curve_t *curve, const float *restrict inputs, float *restrict outputs,
                 int count) {
    for (int i = 0; i < count; i++) outputs[i] = curve->y[0];
    for (int point = 1; point < curve->count; point++) {
        const float start = curve->x[point - 1];
        const float scale = 1 / (curve->x[point] - start);
        const float rise = curve->y[point] - curve->y[point - 1];
        for (int i = 0; i < count; i++)
            outputs[i] += rise * clamp_float((inputs[i] - start) * scale, 0, 1);
    }
}
