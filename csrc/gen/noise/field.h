// Fields are octaves of noise. Curves turn them into heights and shares.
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

// Sets a value for each point, in noise_sample's order. They have a deviation of about 0.5 around
// 0, or for a ridged field run from 0 to 1, highest along sharp crests.
void field_sample(const field_t *field, const cr_grid *grid, float *values);

// `outputs` may not be `inputs`.
void curve_apply(const curve_t *curve, const float *inputs, float *outputs, int count);

// Unlike fminf and fmaxf, these need no care for NaN, and so become single instructions.
static inline float min_float(float a, float b) { return a < b ? a : b; }
static inline float max_float(float a, float b) { return a > b ? a : b; }
static inline float clamp_float(float value, float low, float high) {
    return min_float(max_float(value, low), high);
}

// The same sums as curve_apply, for one input.
static inline float curve_at(const curve_t *curve, float input) {
    float output = curve->y[0];
    for (int point = 1; point < curve->count; point++) {
        const float scale = 1 / (curve->x[point] - curve->x[point - 1]);
        output += (curve->y[point] - curve->y[point - 1]) *
                  clamp_float((input - curve->x[point - 1]) * scale, 0, 1);
    }
    return output;
}
