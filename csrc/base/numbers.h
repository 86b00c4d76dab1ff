// Small arithmetic helpers and integer hashes.
#pragma once

#include <assert.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define ALWAYS_INLINE static inline __attribute__((always_inline))

#define PI 3.14159265358979323846

static inline double radians(double degrees) { return degrees * (PI / 180.0); }

static inline int min_int(int a, int b) { return a < b ? a : b; }
static inline int max_int(int a, int b) { return a > b ? a : b; }
static inline int clamp_int(int value, int low, int high) {
    return min_int(max_int(value, low), high);
}

// For numbers that are not NaN. Unlike fmin and fmax, each is one instruction.
static inline double min_double(double a, double b) { return a < b ? a : b; }
static inline double max_double(double a, double b) { return a > b ? a : b; }

// A word with its lowest `count` bits set, for 0 to 64.
static inline uint64_t low_bits(int count) {
    return count >= 64 ? UINT64_MAX : (UINT64_C(1) << count) - 1;
}

// Removes the lowest set bit of a word that has one, and returns its index.
static inline int take_lowest_bit(uint64_t *bits) {
    assert(*bits != 0);
    const int index = __builtin_ctzll(*bits);
    *bits &= *bits - 1;
    return index;
}

// Every input bit affects every output bit. The constants are SplitMix64's.
static inline uint64_t hash_mix(uint64_t value) {
    value = (value ^ (value >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94d049bb133111eb);
    return value ^ (value >> 31);
}

static inline uint64_t hash_combine(uint64_t hash, int64_t value) {
    return hash_mix(hash + UINT64_C(0x9e3779b97f4a7c15) * ((uint64_t)value + 1));
}

// Advances a generator whose state is any 64-bit seed, and returns a number in [0, limit).
static inline int random_below(uint64_t *state, int limit) {
    *state = hash_combine(*state, 0);
    return (int)(((*state >> 32) * (uint64_t)limit) >> 32);
}
