// Carves a row of 16 cells at a time. Two vectors of float comparisons narrow to one mask, which
// selects the states.
#include "gen/terrain/carve.h"
#include "simd/simd.h"

ALWAYS_INLINE i32x8 cave_lanes(cave_rule_t rule, const float *values) {
    const f32x8 a = load_f32(values);
    const f32x8 b = load_f32(values + CAVE_STRIDE);
    const f32x8 caverns = load_f32(values + 2 * CAVE_STRIDE);
    const f32x8 walls = load_f32(values + 3 * CAVE_STRIDE);
    return IS_CAVE_BY(less_f32, rule, a, b, caverns, walls);
}

void VECTOR(carve_plane)(cave_rule_t rule, const float *values, const int16_t *ceilings, int y,
                         state_t filling, state_t *plane) {
    for (int i = 0; i < PLANE_CELLS; i += SECTION_SIZE) {
        const u16x16 is_cave =
            narrow_masks(cave_lanes(rule, values + i), cave_lanes(rule, values + i + 8));
        const u16x16 carved =
            is_cave & ~less_i16((i16x16)load_u16(&ceilings[i]), (i16x16)splat_u16((uint16_t)y));
        store_u16(&plane[i], (carved & splat_u16(filling)) | (~carved & load_u16(&plane[i])));
    }
}
