// A field is fractal noise: a sum of octaves of Perlin noise. A curve is a piecewise linear
// function that maps a field's values to heights, densities and the like.
#pragma once

#include "gen/noise/noise.h"
#include "gen/settings/settings.h"

typedef struct {
    noise_t octaves[OCTAVE_LIMIT];
    float amplitudes[OCTAVE_LIMIT];
    int octave_count;
    bool is_ridged;
} field_t;

field_t field_create(const field_def_t *def, uint64_t seed);

enum { RIDGED_POINT_LIMIT = 512 };

// Writes a value for each point, in the order of noise_sample(). Values have a mean of 0 and a
// standard deviation of about 0.5. A ridged field's run from 0 to 1, and are highest along sharp
// crests.
void field_sample(const field_t *field, const cr_grid *grid, float *values);

// `outputs` must not overlap `inputs`.
void curve_apply(const curve_t *curve, const float *inputs, float *outputs, int count);

// Unlike fminf() and fmaxf(), these do not handle NaN, and so compile to one instruction.
static inline float min_float(float a, float b) { return a < b ? a : b; }
static inline float max_float(float a, float b) { return a > b ? a : b; }
static inline float clamp_float(float value, float low, float high) {
    return min_float(max_float(value, low), high);
}

// curve_apply() for one input, with exactly the same result.
static inline float curve_at(const curve_t *curve, float input) {
    float output = curve->y[0];
    for (int point = 1; point < curve->count; point++) {
        const float scale = 1 / (curve->x[point] - curve->x[point - 1]);
        output += (curve->y[point] - curve->y[point - 1]) *
                  clamp_float((input - curve->x[point - 1]) * scale, 0, 1);
    }
    return output;
}
