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

// An array that is longer than the packing needs is taken to have wider numbers. Fails unless it
// fits some width, and every value is below `limit`.
bool packed_read(nbt_t array, packing_t packing, int limit, uint16_t *values, cr_error *error);

// Whether packed_read_indices can read the array: its palette is short enough to keep in memory,
// and it has the usual width with no number across two words.
bool packed_has_indices(nbt_t array, packing_t packing, int limit);

// A faster packed_read for such an array, which gives one byte for each cell.
bool packed_read_indices(nbt_t array, int limit, uint8_t values[SECTION_CELLS], cr_error *error);

// The vector kernel of packed_read_indices, for four to six bits, and the scalar loop that it ends
// with.
void unpack_indices_vector(const uint8_t *bytes, int bits, uint8_t values[SECTION_CELLS]);
void unpack_padded_bytes(const uint8_t *bytes, int bits, int count, uint8_t *values);
