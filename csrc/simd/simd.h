// 256-bit vectors for the *_vector.c kernels, which are the same source for every instruction set.
// Arithmetic uses the compiler's vector operators. The few operations that need intrinsics are
// declared here, and defined in sse41.h, avx2.h and neon.h. AVX-512 is used at 256 bits, so it
// shares avx2.h: the compiler adds its ternary logic, its masks and its 16 more registers.
//
// A mask has all bits set or all clear in each lane. A half is 128 bits. Loads and stores need no
// alignment.
#pragma once

#include <stdbool.h>
#include <string.h>

#include "base/numbers.h"
#include "simd/dispatch.h"

typedef uint8_t u8x16 __attribute__((vector_size(16)));
typedef uint16_t u16x8 __attribute__((vector_size(16)));
typedef int16_t i16x8 __attribute__((vector_size(16)));
typedef uint32_t u32x4 __attribute__((vector_size(16)));
typedef uint64_t u64x2 __attribute__((vector_size(16)));
typedef float f32x4 __attribute__((vector_size(16)));
typedef uint8_t u8x32 __attribute__((vector_size(32)));
typedef uint16_t u16x16 __attribute__((vector_size(32)));
typedef int16_t i16x16 __attribute__((vector_size(32)));
typedef uint32_t u32x8 __attribute__((vector_size(32)));
typedef int32_t i32x8 __attribute__((vector_size(32)));
typedef uint64_t u64x4 __attribute__((vector_size(32)));
typedef float f32x8 __attribute__((vector_size(32)));

#define SAME_HALVES(...) ((u8x32){__VA_ARGS__, __VA_ARGS__})

typedef struct {
    u8x32 low, high;
} byte_pair_t;

ALWAYS_INLINE u8x32 load_u8(const void *from);
ALWAYS_INLINE void store_u8(void *to, u8x32 value);
ALWAYS_INLINE void store_low_half(void *to, u8x32 value);
ALWAYS_INLINE void store_high_half(void *to, u8x32 value);
ALWAYS_INLINE u8x32 join_halves(u8x16 low, u8x16 high);
ALWAYS_INLINE u32x8 load_widened_u16(const uint16_t from[8]);

// Deinterleaves 32 16-bit numbers in memory into their low and high bytes, and the reverse.
ALWAYS_INLINE byte_pair_t split_words(const void *from);
ALWAYS_INLINE void join_words(void *to, byte_pair_t bytes);

// In a hot loop, use these instead of a variable scalar operand. Where a vector is two registers,
// gcc spreads such an operand through memory, and the load then stalls.
ALWAYS_INLINE u8x32 splat_u8(uint8_t value);
ALWAYS_INLINE u16x16 splat_u16(uint16_t value);
ALWAYS_INLINE u32x8 splat_u32(uint32_t value);
ALWAYS_INLINE f32x8 splat_f32(float value);

ALWAYS_INLINE u8x32 equal_u8(u8x32 a, u8x32 b);
ALWAYS_INLINE i32x8 less_f32(f32x8 a, f32x8 b);
ALWAYS_INLINE u16x16 less_i16(i16x16 a, i16x16 b);
ALWAYS_INLINE u16x16 equal_u16(u16x16 a, u16x16 b);
ALWAYS_INLINE u8x32 min_u8(u8x32 a, u8x32 b);
ALWAYS_INLINE i16x16 min_i16(i16x16 a, i16x16 b);
ALWAYS_INLINE i16x16 max_i16(i16x16 a, i16x16 b);
ALWAYS_INLINE f32x8 min_f32(f32x8 a, f32x8 b); // neither may be NaN, and a zero's sign may differ
ALWAYS_INLINE f32x8 max_f32(f32x8 a, f32x8 b);
ALWAYS_INLINE u8x32 select_u8(u8x32 mask, u8x32 if_set, u8x32 if_clear);
ALWAYS_INLINE u64x4 sum_bytes(u8x32 bytes); // of each 64-bit lane

// A table lookup, in which each half uses its own half of the table. An index must be below 16, or
// at least 128, which gives zero.
ALWAYS_INLINE u8x32 shuffle_bytes(u8x32 table, u8x32 indices);

// Prepares indices for a lookup in entries 16 * part to 16 * part + 15 of a longer table. Any other
// index then gives zero.
ALWAYS_INLINE u8x32 shuffle_range(u8x32 indices, int part);

// Interleaves 64-bit lanes: each half gets the first, or the second, lane of `a` and then of `b`.
ALWAYS_INLINE u64x4 low_words(u64x4 a, u64x4 b);
ALWAYS_INLINE u64x4 high_words(u64x4 a, u64x4 b);

// In each half, interleaves the first eight bytes of `a` and `b`, and the last eight.
ALWAYS_INLINE byte_pair_t interleave_bytes(u8x32 a, u8x32 b);

// In each half, byte i takes byte i - 1, and the first takes the last of `before`; or the reverse.
ALWAYS_INLINE u8x32 shift_bytes_up(u8x32 value, u8x32 before);
ALWAYS_INLINE u8x32 shift_bytes_down(u8x32 value, u8x32 after);

// The same for 16-bit lanes, across the whole vector.
ALWAYS_INLINE u16x16 shift_lanes_up(u16x16 value, u16x16 before);
ALWAYS_INLINE u16x16 shift_lanes_down(u16x16 value, u16x16 after);

// Packs two masks of 32-bit lanes into one of 16-bit lanes.
ALWAYS_INLINE u16x16 narrow_masks(i32x8 low, i32x8 high);

ALWAYS_INLINE bool any_bits(u16x16 value);
ALWAYS_INLINE int nonzero_words(u16x16 value);    // a bit for each 64-bit lane
ALWAYS_INLINE uint32_t bytes_to_bits(u8x32 mask); // a bit for each lane
ALWAYS_INLINE u8x32 bits_to_bytes(uint32_t bits); // a mask from those bits

// Unlike the compiler's own, this is defined for zero.
ALWAYS_INLINE int count_trailing_zeros(uint64_t bits);

#if defined __aarch64__
#include "simd/neon.h"
#elif defined __AVX2__
#include "simd/avx2.h"
#else
#include "simd/sse41.h"
#endif

ALWAYS_INLINE u16x16 load_u16(const void *from) { return (u16x16)load_u8(from); }
ALWAYS_INLINE f32x8 load_f32(const void *from) { return (f32x8)load_u8(from); }
ALWAYS_INLINE void store_u16(void *to, u16x16 value) { store_u8(to, (u8x32)value); }
ALWAYS_INLINE void store_f32(void *to, f32x8 value) { store_u8(to, (u8x32)value); }
