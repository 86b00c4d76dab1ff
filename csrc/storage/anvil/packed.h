// Anvil's arrays of small numbers, packed into big-endian longs, low bits first.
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

// Whether the array is packed as usual for a section whose palette is this short.
bool packed_has_indices(nbt_t array, packing_t packing, int limit);

// What packed_read does, to such an array.
bool packed_read_indices(nbt_t array, int limit, uint8_t values[SECTION_CELLS], cr_error *error);

// Its kernel, for four to six bits.
void unpack_indices_vector(const uint8_t *bytes, int bits, uint8_t values[SECTION_CELLS]);
void unpack_padded_bytes(const uint8_t *bytes, int bits, int count, uint8_t *values);
