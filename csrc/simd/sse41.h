// What simd/simd.h declares, in SSE4.1.
#pragma once

#include <smmintrin.h>

#include "simd/halves.h"

// Packs the lanes of two vectors into lanes of half their size, in order.
#define PACK_IN_ORDER(pack, first, second) \
    join_halves((u8x16)pack((__m128i)halves_of((u8x32)(first)).low, \
                            (__m128i)halves_of((u8x32)(first)).high), \
                (u8x16)pack((__m128i)halves_of((u8x32)(second)).low, \
                            (__m128i)halves_of((u8x32)(second)).high))

ALWAYS_INLINE byte_pair_t split_words(const void *from) {
    const u16x16 a = (u16x16)load_u8(from);
    const u16x16 b = (u16x16)load_u8((const uint8_t *)from + sizeof a);
    return (byte_pair_t){PACK_IN_ORDER(_mm_packus_epi16, a & 0xff, b & 0xff),
                         PACK_IN_ORDER(_mm_packus_epi16, a >> 8, b >> 8)};
}

ALWAYS_INLINE void join_words(void *to, byte_pair_t bytes) {
    const u8x32 a = ON_HALVES(_mm_unpacklo_epi8, __m128i, bytes.low, bytes.high);
    const u8x32 b = ON_HALVES(_mm_unpackhi_epi8, __m128i, bytes.low, bytes.high);
    u8x16 *eights = to;
    store_low_half(eights, a);
    store_low_half(eights + 1, b);
    store_high_half(eights + 2, a);
    store_high_half(eights + 3, b);
}

ALWAYS_INLINE u8x32 min_u8(u8x32 a, u8x32 b) { return ON_HALVES(_mm_min_epu8, __m128i, a, b); }

ALWAYS_INLINE u64x4 sum_bytes(u8x32 bytes) {
    return (u64x4)ON_HALVES(_mm_sad_epu8, __m128i, bytes, splat_u8(0));
}

ALWAYS_INLINE u8x32 shuffle_bytes(u8x32 table, u8x32 indices) {
    return ON_HALVES(_mm_shuffle_epi8, __m128i, table, indices);
}

// The shuffle reads only an index's top bit and its low four.
ALWAYS_INLINE u8x32 shuffle_range(u8x32 indices, int part) {
    const u8x32 within = indices ^ splat_u8((uint8_t)(16 * part));
    return ON_HALVES(_mm_adds_epu8, __m128i, within, splat_u8(0x70));
}

ALWAYS_INLINE u64x4 low_words(u64x4 a, u64x4 b) {
    return (u64x4)ON_HALVES(_mm_unpacklo_epi64, __m128i, a, b);
}

ALWAYS_INLINE u64x4 high_words(u64x4 a, u64x4 b) {
    return (u64x4)ON_HALVES(_mm_unpackhi_epi64, __m128i, a, b);
}

ALWAYS_INLINE u16x16 narrow_masks(i32x8 low, i32x8 high) {
    return (u16x16)PACK_IN_ORDER(_mm_packs_epi32, low, high);
}

ALWAYS_INLINE bool any_bits(u16x16 value) {
    const halves_t halves = halves_of((u8x32)value);
    const __m128i either = (__m128i)(halves.low | halves.high);
    return !_mm_testz_si128(either, either);
}

ALWAYS_INLINE int nonzero_words(u16x16 value) {
    const halves_t is_zero = halves_of(ON_HALVES(_mm_cmpeq_epi64, __m128i, value, splat_u8(0)));
    return _mm_movemask_ps((__m128)_mm_packs_epi32((__m128i)is_zero.low, (__m128i)is_zero.high)) ^
           0xf;
}

ALWAYS_INLINE uint32_t bytes_to_bits(u8x32 mask) {
    const halves_t halves = halves_of(mask);
    return (uint32_t)_mm_movemask_epi8((__m128i)halves.low) |
           (uint32_t)_mm_movemask_epi8((__m128i)halves.high) << 16;
}

ALWAYS_INLINE u8x32 bits_to_bytes(uint32_t bits) {
    const u8x16 byte_of_lane = {0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1};
    const u8x32 bit_of_lane = SAME_HALVES(1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128);
    const u8x16 word = (u8x16)_mm_cvtsi32_si128((int)bits);
    const u8x32 bytes =
        shuffle_bytes(join_halves(word, word), join_halves(byte_of_lane, byte_of_lane + 2));
    return equal_u8(bytes & bit_of_lane, bit_of_lane);
}

ALWAYS_INLINE i16x16 min_i16(i16x16 a, i16x16 b) {
    return (i16x16)ON_HALVES(_mm_min_epi16, __m128i, a, b);
}

ALWAYS_INLINE i16x16 max_i16(i16x16 a, i16x16 b) {
    return (i16x16)ON_HALVES(_mm_max_epi16, __m128i, a, b);
}

ALWAYS_INLINE f32x8 min_f32(f32x8 a, f32x8 b) { return (f32x8)ON_HALVES(_mm_min_ps, __m128, a, b); }

ALWAYS_INLINE f32x8 max_f32(f32x8 a, f32x8 b) { return (f32x8)ON_HALVES(_mm_max_ps, __m128, a, b); }

ALWAYS_INLINE byte_pair_t interleave_bytes(u8x32 a, u8x32 b) {
    return (byte_pair_t){ON_HALVES(_mm_unpacklo_epi8, __m128i, a, b),
                         ON_HALVES(_mm_unpackhi_epi8, __m128i, a, b)};
}
