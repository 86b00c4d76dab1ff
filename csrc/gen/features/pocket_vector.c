// For each plane, works out the ends of all 16 rows at once, with a lane for each z. Each row that
// is not empty is then replaced under a mask, with a lane for each x.
#include <math.h>

#include "gen/features/pocket.h"
#include "simd/simd.h"

#define PLACES ((i16x16){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15})

// Half the length of each row, or -1 if the ellipsoid misses it. The compiler vectorises the loop.
ALWAYS_INLINE i16x16 half_lengths(const pocket_t *pocket, const float *across_squared, int dy) {
    const float up = (float)dy / ((float)pocket->radius_y + 0.5f);
    int16_t halves[SECTION_SIZE];
#pragma GCC unroll 1
    for (int z = 0; z < SECTION_SIZE; z++) {
        const float left = 1 - up * up - across_squared[z];
        const float half = sqrtf(fabsf(left)) * ((float)pocket->radius_x + 0.5f);
        halves[z] = (int16_t)(int)(left > 0 ? half : -1);
    }
    return (i16x16)load_u16(halves);
}

ALWAYS_INLINE i16x16 shears(const pocket_t *pocket, int dy) {
    int16_t shifts[SECTION_SIZE];
#pragma GCC unroll 1
    for (int z = 0; z < SECTION_SIZE; z++)
        shifts[z] = (int16_t)(int)(pocket->tilt * (float)(dy + z - pocket->middle.z));
    return (i16x16)load_u16(shifts);
}

ALWAYS_INLINE i16x16 splat_i16(int value) { return (i16x16)splat_u16((uint16_t)value); }

ALWAYS_INLINE void replace_in_plane(const ore_placer_t *placer, const pocket_t *pocket, int dy,
                                    i16x16 half) {
    const i16x16 room = splat_i16(pocket->reach) - half;
    const i16x16 middle =
        splat_i16(pocket->middle.x) + min_i16(max_i16(shears(pocket, dy), -room), room);
    const i16x16 first = max_i16(middle - half, splat_i16(0));
    const i16x16 end = min_i16(middle + half + 1, splat_i16(SECTION_SIZE));
    state_t *plane = &placer->cells[(pocket->middle.y + dy) * PLANE_CELLS];
    // Each lane gives two bits, of which one is enough.
    for (uint64_t rows = bytes_to_bits((u8x32)less_i16(first, end)) & 0x55555555; rows;) {
        const int z = take_lowest_bit(&rows) / 2;
        const u16x16 states = load_u16(&plane[z * SECTION_SIZE]);
        const u16x16 is_inside =
            ~less_i16(PLACES, splat_i16(first[z])) & less_i16(PLACES, splat_i16(end[z]));
        // What turns each kind of rock into its ore, by exclusive or.
        const u16x16 to_ore =
            equal_u16(states, splat_u16(placer->rock)) & splat_u16(placer->rock ^ placer->block);
        const u16x16 to_deep_ore = equal_u16(states, splat_u16(placer->deep_rock)) &
                                   splat_u16(placer->deep_rock ^ placer->deep_block);
        store_u16(&plane[z * SECTION_SIZE], states ^ ((to_ore | to_deep_ore) & is_inside));
    }
}

void VECTOR(place_pocket)(const ore_placer_t *placer, const pocket_t *pocket) {
    // Copies, which the stores to the cells cannot alias.
    ore_placer_t own = *placer;
    const pocket_t shape = *pocket;
    if (own.deep_rock == own.rock) own.deep_block = own.block;
    float across_squared[SECTION_SIZE];
#pragma GCC unroll 1
    for (int z = 0; z < SECTION_SIZE; z++) {
        const float across = (float)(z - shape.middle.z) / ((float)shape.radius_z + 0.5f);
        across_squared[z] = across * across;
    }
    // The planes above and below the middle have the same lengths.
    for (int dy = 0; dy <= shape.radius_y; dy++) {
        const i16x16 half = half_lengths(&shape, across_squared, dy);
        if ((unsigned)(shape.middle.y + dy) < (unsigned)own.height)
            replace_in_plane(&own, &shape, dy, half);
        if (dy > 0 && (unsigned)(shape.middle.y - dy) < (unsigned)own.height)
            replace_in_plane(&own, &shape, -dy, half);
    }
}
