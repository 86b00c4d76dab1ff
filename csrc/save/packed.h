// Anvil's arrays of small numbers: packed into big-endian longs, low bits first, none spanning two.
#pragma once

#include "base/nbt.h"

// The width that the numbers below `limit` need.
static inline int packed_bits(int limit, int at_least) {
    int bits = at_least;
    while (1 << bits < limit) bits++;
    return bits;
}

void packed_put(buffer_t *out, const char *name, const uint16_t *values, int count, int bits);

// Fails unless the array has the right length and every value is below `limit`.
bool packed_read(nbt_t array, int count, int bits, int limit, uint16_t *values, cr_error *error);
