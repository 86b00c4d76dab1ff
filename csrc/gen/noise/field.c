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

// Along an axis, noise is a blend by s(t) of two ramps, whose heights and slopes are within ±1. So
// its second derivative is at most 2|s"| + |2s' + t s"| + |2s' - (1 - t) s"|, which peaks at 17.4.
#define NOISE_CURVATURE 18.0f
#define ROUNDING_ALLOWANCE 0.001f

float field_vertical_sag(const field_t *field, int distance) {
    assert(!field->is_ridged);
    float sag = ROUNDING_ALLOWANCE;
    for (int i = 0; i < field->octave_count; i++) {
        const float cells = (float)distance * (float)field->octaves[i].frequency[AXIS_Y] * 0x1p-32f;
        sag += field->amplitudes[i] * NOISE_CURVATURE * cells * cells / 8;
    }
    return sag;
}

typedef struct {
    float low, high;
} range_t;

// Keeps several minima and maxima, since the compiler may not reorder one chain of them.
static range_t range_of(const float *values, int count) {
    enum { WAYS = 8 };
    float lows[WAYS];
    float highs[WAYS];
    for (int way = 0; way < WAYS; way++) lows[way] = highs[way] = values[0];
    int i = 0;
    for (; i + WAYS <= count; i += WAYS) {
#pragma GCC unroll 1
        for (int way = 0; way < WAYS; way++) {
            lows[way] = min_float(lows[way], values[i + way]);
            highs[way] = max_float(highs[way], values[i + way]);
        }
    }
    range_t range = {values[0], values[0]};
    for (; i < count; i++)
        range = (range_t){min_float(range.low, values[i]), max_float(range.high, values[i])};
    for (int way = 0; way < WAYS; way++)
        range = (range_t){min_float(range.low, lows[way]), max_float(range.high, highs[way])};
    return range;
}

// Evaluates the curve as a sum of clamped ramps, which needs no search and no branch. Nearby inputs
// are similar, so most ramps are wholly below them and add a constant, or above and add nothing.
void curve_apply(const curve_t *curve, const float *restrict inputs, float *restrict outputs,
                 int count) {
    const range_t range = range_of(inputs, count);
    float constant = curve->y[0];
    int point = 1;
    for (; point < curve->count; point++) {
        const ramp_t ramp = curve_ramp(curve, point);
        if (ramp_share(ramp, range.low) < 1) break;
        constant += ramp.rise;
    }
    for (int i = 0; i < count; i++) outputs[i] = constant;
    for (; point < curve->count && curve->x[point - 1] < range.high; point++) {
        const ramp_t ramp = curve_ramp(curve, point);
        for (int i = 0; i < count; i++) outputs[i] += ramp.rise * ramp_share(ramp, inputs[i]);
    }
}
