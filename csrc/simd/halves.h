// For instruction sets of 128 bits, in which a vector is two registers: the part of simd/simd.h
// that needs no intrinsics of its own. neon.h and sse41.h define the rest.
#pragma once

typedef struct {
    u8x16 low, high;
} halves_t;

typedef union {
    u8x32 whole;
    halves_t halves;
} vector_union_t;

ALWAYS_INLINE halves_t halves_of(u8x32 value) { return (vector_union_t){.whole = value}.halves; }

ALWAYS_INLINE u8x32 join_halves(u8x16 low, u8x16 high) {
    return (vector_union_t){.halves = {low, high}}.whole;
}

// An operation on the low halves of two vectors, and on their high halves, as registers of a type.
#define ON_HALVES(operation, type, a, b) \
    join_halves( \
        (u8x16)operation((type)halves_of((u8x32)(a)).low, (type)halves_of((u8x32)(b)).low), \
        (u8x16)operation((type)halves_of((u8x32)(a)).high, (type)halves_of((u8x32)(b)).high))

// The 16 bytes that begin `count` bytes into `low`, and go on in `high`.
#define BYTES_FROM(low, high, count) \
    __builtin_shufflevector(low, high, (count), (count) + 1, (count) + 2, (count) + 3, \
                            (count) + 4, (count) + 5, (count) + 6, (count) + 7, (count) + 8, \
                            (count) + 9, (count) + 10, (count) + 11, (count) + 12, (count) + 13, \
                            (count) + 14, (count) + 15)

ALWAYS_INLINE u8x16 load_half(const void *from) {
    u8x16 half;
    memcpy(&half, from, sizeof half);
    return half;
}

ALWAYS_INLINE void store_half(void *to, u8x16 half) { memcpy(to, &half, sizeof half); }

ALWAYS_INLINE u8x32 load_u8(const void *from) {
    return join_halves(load_half(from), load_half((const uint8_t *)from + 16));
}

ALWAYS_INLINE void store_low_half(void *to, u8x32 value) { store_half(to, halves_of(value).low); }
ALWAYS_INLINE void store_high_half(void *to, u8x32 value) { store_half(to, halves_of(value).high); }

ALWAYS_INLINE void store_u8(void *to, u8x32 value) {
    store_low_half(to, value);
    store_high_half((uint8_t *)to + 16, value);
}

ALWAYS_INLINE u32x8 load_widened_u16(const uint16_t from[8]) {
    const u16x8 lanes = (u16x8)load_half(from);
    const u16x8 zero = {0};
    return (u32x8)join_halves(
        (u8x16)__builtin_shufflevector(lanes, zero, 0, 8, 1, 9, 2, 10, 3, 11),
        (u8x16)__builtin_shufflevector(lanes, zero, 4, 12, 5, 13, 6, 14, 7, 15));
}

ALWAYS_INLINE u8x32 splat_u8(uint8_t value) {
    const u8x16 half = (u8x16){0} + value;
    return join_halves(half, half);
}

ALWAYS_INLINE u16x16 splat_u16(uint16_t value) {
    const u8x16 half = (u8x16)((u16x8){0} + value);
    return (u16x16)join_halves(half, half);
}

ALWAYS_INLINE u32x8 splat_u32(uint32_t value) {
    const u8x16 half = (u8x16)((u32x4){0} + value);
    return (u32x8)join_halves(half, half);
}

ALWAYS_INLINE f32x8 splat_f32(float value) {
    const u8x16 half = (u8x16)(f32x4){value, value, value, value};
    return (f32x8)join_halves(half, half);
}

// The compiler would compare whole vectors one lane at a time.
#define LANES_EQUAL(a, b) ((a) == (b))
#define LANES_LESS(a, b) ((a) < (b))

ALWAYS_INLINE u8x32 equal_u8(u8x32 a, u8x32 b) { return ON_HALVES(LANES_EQUAL, u8x16, a, b); }
ALWAYS_INLINE u16x16 equal_u16(u16x16 a, u16x16 b) {
    return (u16x16)ON_HALVES(LANES_EQUAL, u16x8, a, b);
}
ALWAYS_INLINE i32x8 less_f32(f32x8 a, f32x8 b) { return (i32x8)ON_HALVES(LANES_LESS, f32x4, a, b); }
ALWAYS_INLINE u16x16 less_i16(i16x16 a, i16x16 b) {
    return (u16x16)ON_HALVES(LANES_LESS, i16x8, a, b);
}

ALWAYS_INLINE u8x32 select_u8(u8x32 mask, u8x32 if_set, u8x32 if_clear) {
    return (mask & if_set) | (~mask & if_clear);
}

ALWAYS_INLINE u8x32 shift_bytes_up(u8x32 value, u8x32 before) {
    const halves_t own = halves_of(value);
    const halves_t other = halves_of(before);
    return join_halves(BYTES_FROM(other.low, own.low, 15), BYTES_FROM(other.high, own.high, 15));
}

ALWAYS_INLINE u8x32 shift_bytes_down(u8x32 value, u8x32 after) {
    const halves_t own = halves_of(value);
    const halves_t other = halves_of(after);
    return join_halves(BYTES_FROM(own.low, other.low, 1), BYTES_FROM(own.high, other.high, 1));
}

ALWAYS_INLINE u16x16 shift_lanes_up(u16x16 value, u16x16 before) {
    const halves_t own = halves_of((u8x32)value);
    return (u16x16)join_halves(BYTES_FROM(halves_of((u8x32)before).high, own.low, 14),
                               BYTES_FROM(own.low, own.high, 14));
}

ALWAYS_INLINE u16x16 shift_lanes_down(u16x16 value, u16x16 after) {
    const halves_t own = halves_of((u8x32)value);
    return (u16x16)join_halves(BYTES_FROM(own.low, own.high, 2),
                               BYTES_FROM(own.high, halves_of((u8x32)after).low, 2));
}

ALWAYS_INLINE int count_trailing_zeros(uint64_t bits) { return bits ? __builtin_ctzll(bits) : 64; }
