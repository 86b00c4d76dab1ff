// What simd/simd.h declares, in NEON.
#pragma once

#include <arm_neon.h>

#include "simd/halves.h"

ALWAYS_INLINE byte_pair_t split_words(const void *from) {
    const uint8x16x2_t first = vld2q_u8(from);
    const uint8x16x2_t second = vld2q_u8((const uint8_t *)from + 32);
    return (byte_pair_t){join_halves(first.val[0], second.val[0]),
                         join_halves(first.val[1], second.val[1])};
}

ALWAYS_INLINE void join_words(void *to, byte_pair_t bytes) {
    const halves_t low = halves_of(bytes.low);
    const halves_t high = halves_of(bytes.high);
    vst2q_u8(to, ((uint8x16x2_t){{low.low, high.low}}));
    vst2q_u8((uint8_t *)to + 32, ((uint8x16x2_t){{low.high, high.high}}));
}

ALWAYS_INLINE u8x32 min_u8(u8x32 a, u8x32 b) { return ON_HALVES(vminq_u8, uint8x16_t, a, b); }

ALWAYS_INLINE uint8x16_t sum_half(uint8x16_t bytes) {
    return (uint8x16_t)vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(bytes)));
}

ALWAYS_INLINE u64x4 sum_bytes(u8x32 bytes) {
    return (u64x4)join_halves(sum_half(halves_of(bytes).low), sum_half(halves_of(bytes).high));
}

ALWAYS_INLINE u8x32 shuffle_bytes(u8x32 table, u8x32 indices) {
    return ON_HALVES(vqtbl1q_u8, uint8x16_t, table, indices);
}

// The shuffle gives zero for any index from 16 up.
ALWAYS_INLINE u8x32 shuffle_range(u8x32 indices, int part) {
    return indices ^ splat_u8((uint8_t)(16 * part));
}

ALWAYS_INLINE u64x4 low_words(u64x4 a, u64x4 b) {
    return (u64x4)ON_HALVES(vzip1q_u64, uint64x2_t, a, b);
}
ALWAYS_INLINE u64x4 high_words(u64x4 a, u64x4 b) {
    return (u64x4)ON_HALVES(vzip2q_u64, uint64x2_t, a, b);
}

ALWAYS_INLINE uint8x16_t narrow_one(i32x8 mask) {
    const halves_t halves = halves_of((u8x32)mask);
    return (uint8x16_t)vuzp1q_u16((uint16x8_t)halves.low, (uint16x8_t)halves.high);
}

ALWAYS_INLINE u16x16 narrow_masks(i32x8 low, i32x8 high) {
    return (u16x16)join_halves(narrow_one(low), narrow_one(high));
}

ALWAYS_INLINE bool any_bits(u16x16 value) {
    const halves_t halves = halves_of((u8x32)value);
    return vmaxvq_u32((uint32x4_t)(halves.low | halves.high)) != 0;
}

ALWAYS_INLINE int nonzero_words(u16x16 value) {
    const halves_t halves = halves_of((u8x32)value);
    const uint32x4_t words = vpmaxq_u32((uint32x4_t)halves.low, (uint32x4_t)halves.high);
    return (int)vaddvq_u32(vtstq_u32(words, words) & (uint32x4_t){1, 2, 4, 8});
}

#define BIT_OF_LANE ((uint8x16_t)vdupq_n_u64(0x8040201008040201))

ALWAYS_INLINE uint32_t bytes_to_bits(u8x32 mask) {
    uint8x16_t sums =
        vpaddq_u8(halves_of(mask).low & BIT_OF_LANE, halves_of(mask).high & BIT_OF_LANE);
    sums = vpaddq_u8(sums, sums);
    return vgetq_lane_u32((uint32x4_t)vpaddq_u8(sums, sums), 0);
}

ALWAYS_INLINE u8x32 bits_to_bytes(uint32_t bits) {
    const uint8x16_t byte_of_lane = {0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1};
    const uint8x16_t bytes = (uint8x16_t)vdupq_n_u32(bits);
    return join_halves(vtstq_u8(vqtbl1q_u8(bytes, byte_of_lane), BIT_OF_LANE),
                       vtstq_u8(vqtbl1q_u8(bytes, byte_of_lane + 2), BIT_OF_LANE));
}

ALWAYS_INLINE i16x16 min_i16(i16x16 a, i16x16 b) {
    return (i16x16)ON_HALVES(vminq_s16, int16x8_t, a, b);
}

ALWAYS_INLINE i16x16 max_i16(i16x16 a, i16x16 b) {
    return (i16x16)ON_HALVES(vmaxq_s16, int16x8_t, a, b);
}

ALWAYS_INLINE f32x8 min_f32(f32x8 a, f32x8 b) {
    return (f32x8)ON_HALVES(vminq_f32, float32x4_t, a, b);
}

ALWAYS_INLINE f32x8 max_f32(f32x8 a, f32x8 b) {
    return (f32x8)ON_HALVES(vmaxq_f32, float32x4_t, a, b);
}

ALWAYS_INLINE byte_pair_t interleave_bytes(u8x32 a, u8x32 b) {
    return (byte_pair_t){ON_HALVES(vzip1q_u8, uint8x16_t, a, b),
                         ON_HALVES(vzip2q_u8, uint8x16_t, a, b)};
}
