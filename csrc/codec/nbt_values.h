// NBT's values, to and from the machine's own. The nbt_take functions read a checked document from
// start to end, and each advances `at` past what it returns. Unlike a cursor, they never skip a
// container to find its end, so a reader that wants every tag passes over each byte once.
#pragma once

#include <endian.h>

#include "base/numbers.h"
#include "codec/nbt.h"

// Copies the elements of an array from big-endian to the machine's byte order, or back.
void nbt_convert_elements(void *target, const void *source, nbt_type_t array_type, size_t count);

// The bits of a float tag, to and from a double. Unlike a cast, these keep a signalling NaN as it
// is. The second is false for a finite value that is too large.
double nbt_widen_float(uint32_t bits);
bool nbt_narrow_double(double value, uint32_t *bits);

static inline bool nbt_integer_fits(nbt_type_t type, int64_t value) {
    assert(type >= NBT_BYTE && type <= NBT_LONG);
    const int64_t largest = (int64_t)low_bits(8 * nbt_element_size(type) - 1);
    return value >= -largest - 1 && value <= largest;
}

ALWAYS_INLINE uint64_t nbt_take_bits(const uint8_t **at, int size) {
    uint64_t bits = 0;
    memcpy(&bits, *at, (size_t)size);
    *at += size;
    return be64toh(bits) >> (64 - 8 * size);
}

ALWAYS_INLINE nbt_type_t nbt_take_type(const uint8_t **at) {
    return (nbt_type_t)nbt_take_bits(at, 1);
}

// The length of a list or an array.
ALWAYS_INLINE size_t nbt_take_count(const uint8_t **at) {
    return nbt_take_bits(at, NBT_COUNT_SIZE);
}

// A name or a string, in modified UTF-8.
ALWAYS_INLINE text_t nbt_take_text(const uint8_t **at) {
    const size_t length = nbt_take_bits(at, NBT_STRING_COUNT_SIZE);
    const text_t text = {(const char *)*at, length};
    *at += length;
    return text;
}

ALWAYS_INLINE int64_t nbt_take_integer(const uint8_t **at, nbt_type_t type) {
    const int size = nbt_element_size(type);
    const int unused_bits = 64 - 8 * size;
    return (int64_t)(nbt_take_bits(at, size) << unused_bits) >> unused_bits;
}

ALWAYS_INLINE double nbt_take_real(const uint8_t **at, nbt_type_t type) {
    const uint64_t bits = nbt_take_bits(at, nbt_element_size(type));
    if (type == NBT_FLOAT) return nbt_widen_float((uint32_t)bits);
    double value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline void nbt_take_elements(const uint8_t **at, nbt_type_t array_type, size_t count,
                                     void *elements) {
    nbt_convert_elements(elements, *at, array_type, count);
    *at += count * (size_t)nbt_element_size(array_type);
}
