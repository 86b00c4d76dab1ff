// A row of 16 cells at a time: two vectors of floats decide, and narrow to one of states.
#include "gen/terrain/carve.h"
#include "simd/simd.h"

ALWAYS_INLINE i32x8 hollow_lanes(hollow_rule_t rule, const float *values) {
    const f32x8 a = load_f32(values);
    const f32x8 b = load_f32(values + HOLLOW_STRIDE);
    const f32x8 caverns = load_f32(values + 2 * HOLLOW_STRIDE);
    const f32x8 walls = load_f32(values + 3 * HOLLOW_STRIDE);
    return IS_HOLLOW_BY(less_f32, rule, a, b, caverns, walls);
}

void carve_plane_vector(hollow_rule_t rule, const float *values, const int16_t *ceilings, int y,
                        state_t filling, state_t *plane) {
    for (int i = 0; i < PLANE_CELLS; i += SECTION_SIZE) {
        const u16x16 hollow =
            narrow_masks(hollow_lanes(rule, values + i), hollow_lanes(rule, values + i + 8));
        const u16x16 carved =
            hollow & ~less_i16((i16x16)load_u16(&ceilings[i]), (i16x16)splat_u16((uint16_t)y));
        store_u16(&plane[i], (carved & splat_u16(filling)) | (~carved & load_u16(&plane[i])));
    }
}
