// Packs and unpacks Anvil's arrays of small numbers, such as palette indices and height maps.
//
// Every number in an array has the same width. They fill 64-bit words from the low bits up, and
// each word is stored big-endian. Since 1.16 a number never crosses into the next word, so a word's
// top bits may be padding. Before that the numbers are one continuous stream of bits. The width is
// not stored: it follows from the palette's size.
#pragma once

#include "chunk/palette.h"
#include "codec/nbt.h"

enum {
    BLOCK_BITS_AT_LEAST = 4,
    BIOME_BITS_AT_LEAST = 1,
    PALETTE_LIMIT = 8192, // twice a section, since editors leave unused entries behind
};

typedef struct {
    int count;
    int bits;
    bool spans_longs; // before 1.16, a number may start in one long and end in the next
} packing_t;

// The width that the numbers below `limit` need.
static inline int packed_bits(int limit, int at_least) {
    int bits = at_least;
    while (1 << bits < limit) bits++;
    return bits;
}

void packed_put(buffer_t *out, const char *name, const uint16_t *values, int count, int bits);

// A faster packed_put for a section's indices into a palette of up to PALETTE_CAPACITY entries.
void packed_put_indices(buffer_t *out, const char *name, const uint8_t indices[SECTION_CELLS],
                        int limit);

// An array that is longer than the packing needs is taken to have wider numbers. Fails unless it
// fits some width, and every value is below `limit`.
bool packed_read(nbt_t array, packing_t packing, int limit, uint16_t *values, cr_error *error);

// A section's indices into a palette that is short enough to keep in memory. They have the usual
// width, which is four to six bits, no number crosses two words, and all are within the palette.
typedef struct {
    const uint8_t *words; // in the chunk's NBT
    int bits;
} packed_indices_t;

// False if the array is not of that kind. packed_read then reads it, or says what is wrong.
bool packed_find_indices(nbt_t array, packing_t packing, int limit, packed_indices_t *indices);

static inline int packed_word_count(packed_indices_t indices) {
    const int per_word = 64 / indices.bits;
    return (SECTION_CELLS + per_word - 1) / per_word;
}

// Whether every number in the words is below `limit`, including any after the last cell.
typedef bool are_indices_below_t(packed_indices_t indices, int limit);
are_indices_below_t KERNEL_VERSIONS(are_indices_below);

// Gives one byte for each cell.
typedef void unpack_indices_t(packed_indices_t indices, uint8_t values[SECTION_CELLS]);
unpack_indices_t KERNEL_VERSIONS(unpack_indices);

// How many cells have each of a palette's `size` entries.
typedef void count_indices_t(packed_indices_t indices, int size, uint16_t counts[PALETTE_CAPACITY]);
count_indices_t KERNEL_VERSIONS(count_indices);

// The scalar loop with which the vector kernel ends.
void unpack_padded_bytes(const uint8_t *bytes, int bits, int count, uint8_t *values);
