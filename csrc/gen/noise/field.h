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

// Between two points that are `distance` apart on a vertical line, a field that is not ridged stays
// within this of the straight line between its two values.
float field_vertical_sag(const field_t *field, int distance);

// `outputs` must not overlap `inputs`.
void curve_apply(const curve_t *curve, const float *inputs, float *outputs, int count);

// Unlike fminf() and fmaxf(), these do not handle NaN, and so compile to one instruction.
static inline float min_float(float a, float b) { return a < b ? a : b; }
static inline float max_float(float a, float b) { return a > b ? a : b; }
static inline float clamp_float(float value, float low, float high) {
    return min_float(max_float(value, low), high);
}

// The segment of a curve that ends at one of its points.
typedef struct {
    float start, scale, rise;
} ramp_t;

static inline ramp_t curve_ramp(const curve_t *curve, int point) {
    const float start = curve->x[point - 1];
    return (ramp_t){start, 1 / (curve->x[point] - start), curve->y[point] - curve->y[point - 1]};
}

// How far along the ramp an input is, from 0 to 1.
static inline float ramp_share(ramp_t ramp, float input) {
    return clamp_float((input - ramp.start) * ramp.scale, 0, 1);
}

// curve_apply() for one input, with exactly the same result.
static inline float curve_at(const curve_t *curve, float input) {
    float output = curve->y[0];
    for (int point = 1; point < curve->count; point++) {
        const ramp_t ramp = curve_ramp(curve, point);
        output += ramp.rise * ramp_share(ramp, input);
    }
    return output;
}

static inline bool is_all_zero(const float *values, int count) {
    int nonzero = 0;
    for (int i = 0; i < count; i++) nonzero |= values[i] != 0;
    return !nonzero;
}
