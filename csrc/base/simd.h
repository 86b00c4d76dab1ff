// 256-bit vectors for the *_vector.c kernels. Arithmetic uses the compiler's vector operators; this
// file holds the few steps that need an instruction set's own words.
#pragma once

#include <immintrin.h>
#include <stdbool.h>
#include <string.h>

#include "base/numbers.h"

typedef uint8_t u8x32 __attribute__((vector_size(32)));
typedef uint16_t u16x16 __attribute__((vector_size(32)));
typedef int16_t i16x16 __attribute__((vector_size(32)));
typedef uint32_t u32x8 __attribute__((vector_size(32)));
typedef int32_t i32x8 __attribute__((vector_size(32)));
typedef float f32x8 __attribute__((vector_size(32)));

// Loads and stores need no alignment.
ALWAYS_INLINE u8x32 load_u8(const void *from) { return (u8x32)_mm256_loadu_si256(from); }
ALWAYS_INLINE u16x16 load_u16(const void *from) { return (u16x16)_mm256_loadu_si256(from); }
ALWAYS_INLINE f32x8 load_f32(const void *from) { return _mm256_loadu_ps(from); }
ALWAYS_INLINE void store_u8(void *to, u8x32 value) { _mm256_storeu_si256(to, (__m256i)value); }
ALWAYS_INLINE void store_u16(void *to, u16x16 value) { _mm256_storeu_si256(to, (__m256i)value); }
ALWAYS_INLINE void store_f32(void *to, f32x8 value) { _mm256_storeu_ps(to, value); }

ALWAYS_INLINE u8x32 splat_u8(uint8_t value) { return (u8x32)_mm256_set1_epi8((char)value); }
ALWAYS_INLINE u16x16 splat_u16(uint16_t value) { return (u16x16)_mm256_set1_epi16((short)value); }

ALWAYS_INLINE bool any_bits(u16x16 value) {
    return !_mm256_testz_si256((__m256i)value, (__m256i)value);
}

// A bit for each of the four 64-bit words that is not zero.
ALWAYS_INLINE int nonzero_words(u16x16 value) {
    const __m256i is_zero = _mm256_cmpeq_epi64((__m256i)value, _mm256_setzero_si256());
    return _mm256_movemask_pd((__m256d)is_zero) ^ 0xf;
}

// Unlike the compiler's own, this is defined for zero.
ALWAYS_INLINE int count_trailing_zeros(uint64_t bits) { return (int)_tzcnt_u64(bits); }

// Lane i takes lane i - 1, and the first takes the last of `before`.
ALWAYS_INLINE u16x16 shift_lanes_up(u16x16 value, u16x16 before) {
    const __m256i lower = _mm256_permute2x128_si256((__m256i)before, (__m256i)value, 0x21);
    return (u16x16)_mm256_alignr_epi8((__m256i)value, lower, 14);
}

// Lane i takes lane i + 1, and the last takes the first of `after`.
ALWAYS_INLINE u16x16 shift_lanes_down(u16x16 value, u16x16 after) {
    const __m256i upper = _mm256_permute2x128_si256((__m256i)value, (__m256i)after, 0x21);
    return (u16x16)_mm256_alignr_epi8(upper, (__m256i)value, 2);
}

ALWAYS_INLINE u8x32 min_u8(u8x32 a, u8x32 b) {
    return (u8x32)_mm256_min_epu8((__m256i)a, (__m256i)b);
}

// Sixteen lanes from twice eight, each of which is 0 or all ones.
ALWAYS_INLINE u16x16 narrow_masks(i32x8 low, i32x8 high) {
    return (u16x16)_mm256_permute4x64_epi64(_mm256_packs_epi32((__m256i)low, (__m256i)high), 0xd8);
}

// Lanes of `mask` are 0 or 0xff.
ALWAYS_INLINE u8x32 select_u8(u8x32 mask, u8x32 if_set, u8x32 if_clear) {
    return (u8x32)_mm256_blendv_epi8((__m256i)if_clear, (__m256i)if_set, (__m256i)mask);
}

// Lane i becomes 0xff if bit i is set, and 0 if not.
ALWAYS_INLINE u8x32 bits_to_bytes(uint32_t bits) {
    const int64_t each = 0x0101010101010101;
    const __m256i byte_of_lane = _mm256_setr_epi64x(0, each, 2 * each, 3 * each);
    const u8x32 bit_of_lane = (u8x32)_mm256_set1_epi64x((int64_t)0x8040201008040201);
    const u8x32 bytes = (u8x32)_mm256_shuffle_epi8(_mm256_set1_epi32((int)bits), byte_of_lane);
    return (u8x32)((bytes & bit_of_lane) == bit_of_lane);
}

// Bit i of the result is the chosen bit of lane i.
ALWAYS_INLINE uint32_t bytes_to_bits(u8x32 bytes, int bit) {
    return (uint32_t)_mm256_movemask_epi8((__m256i)((u16x16)bytes << (7 - bit)));
}

ALWAYS_INLINE __m256i look_up_eight(const uint8_t *table, const uint16_t *indices) {
    const __m256i wide = _mm256_cvtepu16_epi32(_mm_loadu_si128((const void *)indices));
    return (__m256i)((u32x8)_mm256_i32gather_epi32((const void *)table, wide, 1) & 0xff);
}

// table[indices[i]] for 32 indices. The table needs three readable bytes past its end.
ALWAYS_INLINE u8x32 look_up_bytes(const uint8_t *table, const uint16_t *indices) {
    const __m256i low =
        _mm256_packus_epi32(look_up_eight(table, indices), look_up_eight(table, indices + 8));
    const __m256i high =
        _mm256_packus_epi32(look_up_eight(table, indices + 16), look_up_eight(table, indices + 24));
    const __m256i in_order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
    return (u8x32)_mm256_permutevar8x32_epi32(_mm256_packus_epi16(low, high), in_order);
}

// Writes the low and high 16 lanes to separate places.
ALWAYS_INLINE void store_halves(void *low, void *high, u8x32 value) {
    _mm256_storeu2_m128i(high, low, (__m256i)value);
}

// words[i] gets lane i of each of the four vectors, the first in its lowest byte.
ALWAYS_INLINE void interleave_bytes(const u8x32 bytes[4], uint32_t words[32]) {
    const __m256i pairs[2][2] = {
        {_mm256_unpacklo_epi8((__m256i)bytes[0], (__m256i)bytes[1]),
         _mm256_unpacklo_epi8((__m256i)bytes[2], (__m256i)bytes[3])},
        {_mm256_unpackhi_epi8((__m256i)bytes[0], (__m256i)bytes[1]),
         _mm256_unpackhi_epi8((__m256i)bytes[2], (__m256i)bytes[3])},
    };
    for (int i = 0; i < 2; i++, words += 8) {
        store_halves(words, words + 16, (u8x32)_mm256_unpacklo_epi16(pairs[i][0], pairs[i][1]));
        store_halves(words + 4, words + 20, (u8x32)_mm256_unpackhi_epi16(pairs[i][0], pairs[i][1]));
    }
}
