// What simd/simd.h declares, in AVX2.
#pragma once

#include <immintrin.h>

ALWAYS_INLINE u8x32 load_u8(const void *from) { return (u8x32)_mm256_loadu_si256(from); }
ALWAYS_INLINE void store_u8(void *to, u8x32 value) { _mm256_storeu_si256(to, (__m256i)value); }

ALWAYS_INLINE void store_low_half(void *to, u8x32 value) {
    _mm_storeu_si128(to, _mm256_castsi256_si128((__m256i)value));
}

ALWAYS_INLINE void store_high_half(void *to, u8x32 value) {
    _mm_storeu_si128(to, _mm256_extracti128_si256((__m256i)value, 1));
}

ALWAYS_INLINE u8x32 join_halves(u8x16 low, u8x16 high) {
    return (u8x32)_mm256_set_m128i((__m128i)high, (__m128i)low);
}

ALWAYS_INLINE u32x8 load_widened_u16(const uint16_t from[8]) {
    return (u32x8)_mm256_cvtepu16_epi32(_mm_loadu_si128((const void *)from));
}

ALWAYS_INLINE byte_pair_t split_words(const void *from) {
    const __m128i *eights = from;
    const u16x16 a = (u16x16)_mm256_loadu2_m128i(eights + 2, eights);
    const u16x16 b = (u16x16)_mm256_loadu2_m128i(eights + 3, eights + 1);
    return (byte_pair_t){(u8x32)_mm256_packus_epi16((__m256i)(a & 0xff), (__m256i)(b & 0xff)),
                         (u8x32)_mm256_packus_epi16((__m256i)(a >> 8), (__m256i)(b >> 8))};
}

ALWAYS_INLINE void join_words(void *to, byte_pair_t bytes) {
    const __m256i a = _mm256_unpacklo_epi8((__m256i)bytes.low, (__m256i)bytes.high);
    const __m256i b = _mm256_unpackhi_epi8((__m256i)bytes.low, (__m256i)bytes.high);
    _mm256_storeu_si256(to, _mm256_permute2x128_si256(a, b, 0x20));
    _mm256_storeu_si256((__m256i *)to + 1, _mm256_permute2x128_si256(a, b, 0x31));
}

ALWAYS_INLINE u8x32 splat_u8(uint8_t value) { return (u8x32)_mm256_set1_epi8((char)value); }
ALWAYS_INLINE u16x16 splat_u16(uint16_t value) { return (u16x16)_mm256_set1_epi16((short)value); }
ALWAYS_INLINE u32x8 splat_u32(uint32_t value) { return (u32x8)_mm256_set1_epi32((int)value); }
ALWAYS_INLINE f32x8 splat_f32(float value) { return _mm256_set1_ps(value); }

ALWAYS_INLINE u8x32 equal_u8(u8x32 a, u8x32 b) { return (u8x32)(a == b); }
ALWAYS_INLINE i32x8 less_f32(f32x8 a, f32x8 b) { return a < b; }
ALWAYS_INLINE u16x16 less_i16(i16x16 a, i16x16 b) { return (u16x16)(a < b); }

ALWAYS_INLINE u8x32 min_u8(u8x32 a, u8x32 b) {
    return (u8x32)_mm256_min_epu8((__m256i)a, (__m256i)b);
}

ALWAYS_INLINE u8x32 select_u8(u8x32 mask, u8x32 if_set, u8x32 if_clear) {
    return (u8x32)_mm256_blendv_epi8((__m256i)if_clear, (__m256i)if_set, (__m256i)mask);
}

ALWAYS_INLINE u64x4 sum_bytes(u8x32 bytes) {
    return (u64x4)_mm256_sad_epu8((__m256i)bytes, _mm256_setzero_si256());
}

ALWAYS_INLINE u8x32 shuffle_bytes(u8x32 table, u8x32 indices) {
    return (u8x32)_mm256_shuffle_epi8((__m256i)table, (__m256i)indices);
}

// The shuffle reads only an index's top bit and its low four.
ALWAYS_INLINE u8x32 shuffle_range(u8x32 indices, int part) {
    return (u8x32)_mm256_adds_epu8((__m256i)(indices ^ (uint8_t)(16 * part)),
                                   _mm256_set1_epi8(0x70));
}

ALWAYS_INLINE u64x4 low_words(u64x4 a, u64x4 b) {
    return (u64x4)_mm256_unpacklo_epi64((__m256i)a, (__m256i)b);
}

ALWAYS_INLINE u64x4 high_words(u64x4 a, u64x4 b) {
    return (u64x4)_mm256_unpackhi_epi64((__m256i)a, (__m256i)b);
}

ALWAYS_INLINE u8x32 shift_bytes_up(u8x32 value, u8x32 before) {
    return (u8x32)_mm256_alignr_epi8((__m256i)value, (__m256i)before, 15);
}

ALWAYS_INLINE u8x32 shift_bytes_down(u8x32 value, u8x32 after) {
    return (u8x32)_mm256_alignr_epi8((__m256i)after, (__m256i)value, 1);
}

ALWAYS_INLINE u16x16 shift_lanes_up(u16x16 value, u16x16 before) {
    const __m256i lower = _mm256_permute2x128_si256((__m256i)before, (__m256i)value, 0x21);
    return (u16x16)_mm256_alignr_epi8((__m256i)value, lower, 14);
}

ALWAYS_INLINE u16x16 shift_lanes_down(u16x16 value, u16x16 after) {
    const __m256i upper = _mm256_permute2x128_si256((__m256i)value, (__m256i)after, 0x21);
    return (u16x16)_mm256_alignr_epi8(upper, (__m256i)value, 2);
}

ALWAYS_INLINE u16x16 narrow_masks(i32x8 low, i32x8 high) {
    return (u16x16)_mm256_permute4x64_epi64(_mm256_packs_epi32((__m256i)low, (__m256i)high), 0xd8);
}

ALWAYS_INLINE bool any_bits(u16x16 value) {
    return !_mm256_testz_si256((__m256i)value, (__m256i)value);
}

ALWAYS_INLINE int nonzero_words(u16x16 value) {
    const __m256i is_zero = _mm256_cmpeq_epi64((__m256i)value, _mm256_setzero_si256());
    return _mm256_movemask_pd((__m256d)is_zero) ^ 0xf;
}

ALWAYS_INLINE uint32_t bytes_to_bits(u8x32 mask) {
    return (uint32_t)_mm256_movemask_epi8((__m256i)mask);
}

ALWAYS_INLINE u8x32 bits_to_bytes(uint32_t bits) {
    const int64_t each = 0x0101010101010101;
    const __m256i byte_of_lane = _mm256_setr_epi64x(0, each, 2 * each, 3 * each);
    const u8x32 bit_of_lane = (u8x32)_mm256_set1_epi64x((int64_t)0x8040201008040201);
    const u8x32 bytes = (u8x32)_mm256_shuffle_epi8(_mm256_set1_epi32((int)bits), byte_of_lane);
    return (u8x32)((bytes & bit_of_lane) == bit_of_lane);
}

ALWAYS_INLINE int count_trailing_zeros(uint64_t bits) { return (int)_tzcnt_u64(bits); }

ALWAYS_INLINE u16x16 equal_u16(u16x16 a, u16x16 b) { return (u16x16)(a == b); }

ALWAYS_INLINE i16x16 min_i16(i16x16 a, i16x16 b) {
    return (i16x16)_mm256_min_epi16((__m256i)a, (__m256i)b);
}

ALWAYS_INLINE i16x16 max_i16(i16x16 a, i16x16 b) {
    return (i16x16)_mm256_max_epi16((__m256i)a, (__m256i)b);
}

ALWAYS_INLINE f32x8 min_f32(f32x8 a, f32x8 b) { return (f32x8)_mm256_min_ps((__m256)a, (__m256)b); }

ALWAYS_INLINE f32x8 max_f32(f32x8 a, f32x8 b) { return (f32x8)_mm256_max_ps((__m256)a, (__m256)b); }

ALWAYS_INLINE byte_pair_t interleave_bytes(u8x32 a, u8x32 b) {
    return (byte_pair_t){(u8x32)_mm256_unpacklo_epi8((__m256i)a, (__m256i)b),
                         (u8x32)_mm256_unpackhi_epi8((__m256i)a, (__m256i)b)};
}
