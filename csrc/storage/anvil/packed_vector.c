// Checks, unpacks and counts palette indices of four to six bits, four longs at a time.
#include "simd/simd.h"
#include "storage/anvil/packed.h"

enum { LONGS = 4, LONG_SIZE = 8, LANES = LONGS * LONG_SIZE, TABLE = 16 };

ALWAYS_INLINE u64x4 load_longs(const uint8_t *bytes) {
    const u8x32 swapped = SAME_HALVES(7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8);
    return (u64x4)shuffle_bytes(load_u8(bytes), swapped);
}

// A number reaches the limit if adding 2^bits - limit to it carries out of its top bit. All of a
// long's numbers are added to at once, without their top bits, so that no carry reaches the next.
bool VECTOR(are_indices_below)(packed_indices_t indices, int limit) {
    const uint64_t ones = UINT64_MAX / low_bits(indices.bits) >> 64 % indices.bits;
    const uint64_t tops = ones << (indices.bits - 1);
    const uint64_t addends = ones * (uint64_t)((1 << indices.bits) - limit);
    const int last = packed_word_count(indices) * LONG_SIZE - LANES;
    u64x4 both = {0};
    u64x4 either = {0};
    for (int offset = 0; offset < last + LANES; offset += LANES) {
        const u64x4 words = load_longs(&indices.words[min_int(offset, last)]);
        const u64x4 sums = (words & ~tops) + (addends & ~tops);
        both |= words & sums;
        either |= words | sums;
    }
    return !any_bits((u16x16)((both | (either & addends)) & tops));
}

// A long holds 12 or 10 numbers of five or six bits. Its first eight and the rest are each spread
// over a 64-bit word in three steps: the upper four numbers move to the upper 32 bits, then the
// upper two of each four to the upper 16 bits of their half, then the upper one of each two to its
// own byte. Interleaving the two words gives 16 bytes for each long, of which the last are unused.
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
    const int each = 64 / bits;
    const u64x4 words = load_longs(bytes);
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

// Each byte's two numbers are the two bytes of a 16-bit word.
static void unpack_nibble_pairs(const uint8_t *bytes, uint8_t *values) {
    for (int i = 0; i < SECTION_CELLS / 2; i += LANES) {
        const u8x32 pairs = (u8x32)load_longs(&bytes[i]);
        join_words(&values[2 * i], (byte_pair_t){pairs & 15, pairs >> 4});
    }
}

// Each width gets its own copy of the loop, with constant shifts and masks.
void VECTOR(unpack_indices)(packed_indices_t indices, uint8_t values[SECTION_CELLS]) {
    if (indices.bits == 4) unpack_nibble_pairs(indices.words, values);
    else if (indices.bits == 5) unpack_all(indices.words, 5, values);
    else unpack_all(indices.words, 6, values);
}

// Counts entries `first` and `first + 1`, which are below 16, in a section's bytes. One shuffle
// turns them into 0x01 and 0x10, and all else into 0, so a byte's nibbles are two counters. Those
// are added to whole bytes before they can overflow.
ALWAYS_INLINE void count_pair(const u8x32 *cells, int first, uint16_t counts[2]) {
    enum { RUN = 8 };
    const u8x32 entries = SAME_HALVES(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    const u8x32 table = (equal_u8(entries, splat_u8((uint8_t)first)) & 0x01) |
                        (equal_u8(entries, splat_u8((uint8_t)(first + 1))) & 0x10);
    u8x32 low = {0};
    u8x32 high = {0};
    for (int i = 0; i < SECTION_CELLS / LANES; i += RUN) {
        u8x32 nibbles = {0};
#pragma GCC unroll 8
        for (int k = 0; k < RUN; k++) nibbles += shuffle_bytes(table, cells[i + k]);
        low += nibbles & 15;
        high += nibbles >> 4;
    }
    const u64x4 sums = sum_bytes(low) | sum_bytes(high) << 16;
    const uint64_t totals = sums[0] + sums[1] + sums[2] + sums[3];
    counts[0] = (uint16_t)totals;
    counts[1] = (uint16_t)(totals >> 16);
}

static void count_pairs(const u8x32 *cells, int size, uint16_t *counts) {
    for (int first = 0; first < size; first += 2) count_pair(cells, first, &counts[first]);
}

// The order of the cells does not matter, so four-bit numbers are only split from their bytes. The
// last entry has the cells that the others do not.
void VECTOR(count_indices)(packed_indices_t indices, int size, uint16_t counts[PALETTE_CAPACITY]) {
    enum { VECTORS = SECTION_CELLS / LANES };
    const int last = size - 1;
    u8x32 cells[VECTORS];
    if (indices.bits == 4) {
        for (int i = 0; i < VECTORS / 2; i++) {
            const u8x32 pairs = load_u8(&indices.words[i * LANES]);
            cells[2 * i] = pairs & 15;
            cells[2 * i + 1] = pairs >> 4;
        }
        count_pairs(cells, last, counts);
    } else {
        uint8_t values[SECTION_CELLS];
        VECTOR(unpack_indices)(indices, values);
        for (int first = 0; first < last; first += TABLE) {
            for (int i = 0; i < VECTORS; i++)
                cells[i] = shuffle_range(load_u8(&values[i * LANES]), first / TABLE);
            count_pairs(cells, min_int(last - first, TABLE), &counts[first]);
        }
    }
    counts[last] = SECTION_CELLS;
    for (int entry = 0; entry < last; entry++) counts[last] -= counts[entry];
}
