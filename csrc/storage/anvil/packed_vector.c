// Unpacks palette indices of four to six bits into bytes, four longs at a time.
//
// A long holds 16, 12 or 10 numbers. Its first eight and the rest are each spread over a 64-bit
// word in three steps: the upper four numbers move to the upper 32 bits, then the upper two of each
// four to the upper 16 bits of their half, then the upper one of each two to its own byte.
// Interleaving the two words gives 16 bytes for each long, of which the last may be unused.
#include "simd/simd.h"
#include "storage/anvil/packed.h"

enum { LONGS = 4, LONG_SIZE = 8 };

ALWAYS_INLINE u64x4 spread_to_bytes(u64x4 words, int bits) {
    const uint64_t fours = low_bits(4 * bits);
    const uint64_t twos = low_bits(2 * bits) * UINT64_C(0x0000000100000001);
    const uint64_t ones = low_bits(bits) * UINT64_C(0x0001000100010001);
    words = (words & fours) | (words >> 4 * bits & fours) << 32;
    words = (words & twos) | (words >> 2 * bits & twos) << 16;
    return (words & ones) | (words >> bits & ones) << 8;
}

// The four stores overlap: each overwrites the unused bytes of the one before.
ALWAYS_INLINE void unpack_longs(const uint8_t *bytes, int bits, uint8_t *values) {
    const u8x32 swapped = SAME_HALVES(7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8);
    const int each = 64 / bits;
    const u64x4 words = (u64x4)shuffle_bytes(load_u8(bytes), swapped);
    const u64x4 first = spread_to_bytes(words, bits);
    const u64x4 rest = spread_to_bytes(words >> 8 * bits, bits);
    const u8x32 even = (u8x32)low_words(first, rest);
    const u8x32 odd = (u8x32)high_words(first, rest);
    store_low_half(values, even);
    store_low_half(values + each, odd);
    store_high_half(values + 2 * each, even);
    store_high_half(values + 3 * each, odd);
}

// The last stores would run past the end of `values`, so the scalar loop finishes the array.
ALWAYS_INLINE void unpack_all(const uint8_t *bytes, int bits, uint8_t *values) {
    const int step = LONGS * (64 / bits);
    int done = 0;
    for (; done + step + 16 <= SECTION_CELLS; done += step, bytes += LONGS * LONG_SIZE)
        unpack_longs(bytes, bits, values + done);
    unpack_padded_bytes(bytes, bits, SECTION_CELLS - done, values + done);
}

// Each width gets its own copy of the loop, with constant shifts and masks.
void unpack_indices_vector(const uint8_t *bytes, int bits, uint8_t values[SECTION_CELLS]) {
    if (bits == 4) unpack_all(bytes, 4, values);
    else if (bits == 5) unpack_all(bytes, 5, values);
    else unpack_all(bytes, 6, values);
}
