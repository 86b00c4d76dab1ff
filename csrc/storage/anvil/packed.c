#include "storage/anvil/packed.h"

#include <assert.h>
#include <string.h>

#include "base/numbers.h"

enum { LONG_SIZE = 8, LONG_BITS = 64, BITS_AT_MOST = 16 };

static int longs_for(packing_t packing) {
    if (packing.spans_longs) return (packing.count * packing.bits + LONG_BITS - 1) / LONG_BITS;
    const int per_long = LONG_BITS / packing.bits;
    return (packing.count + per_long - 1) / per_long;
}

void packed_put(buffer_t *out, const char *name, const uint16_t *values, int count, int bits) {
    assert(bits >= 1 && bits <= BITS_AT_MOST);
    uint8_t *bytes =
        nbt_put_array(out, name, NBT_LONG_ARRAY, longs_for((packing_t){count, bits, false}));
    for (int i = 0; bytes && i < count; bytes += LONG_SIZE) {
        uint64_t word = 0;
        for (int shift = 0; shift + bits <= LONG_BITS && i < count; shift += bits)
            word |= (uint64_t)values[i++] << shift;
        store_big_endian(bytes, LONG_SIZE, word);
    }
}

static void unpack_padded(const uint8_t *bytes, packing_t packing, uint16_t *values) {
    const uint64_t mask = low_bits(packing.bits);
    for (int i = 0; i < packing.count; bytes += LONG_SIZE) {
        uint64_t word = load_big_endian(bytes, LONG_SIZE);
        const int end = min_int(i + LONG_BITS / packing.bits, packing.count);
        for (; i < end; i++, word >>= packing.bits) values[i] = (uint16_t)(word & mask);
    }
}

static void unpack_spanning(const uint8_t *bytes, packing_t packing, uint16_t *values) {
    const uint64_t mask = low_bits(packing.bits);
    for (int i = 0; i < packing.count; i++) {
        const uint8_t *word = bytes + i * packing.bits / LONG_BITS * LONG_SIZE;
        const int shift = i * packing.bits % LONG_BITS;
        uint64_t value = load_big_endian(word, LONG_SIZE) >> shift;
        if (shift + packing.bits > LONG_BITS)
            value |= load_big_endian(word + LONG_SIZE, LONG_SIZE) << (LONG_BITS - shift);
        values[i] = (uint16_t)(value & mask);
    }
}

bool packed_read(nbt_t array, packing_t packing, int limit, uint16_t *values, cr_error *error) {
    const int needed = longs_for(packing);
    const int length = array.type == NBT_LONG_ARRAY ? nbt_count(array) : 0;
    while (longs_for(packing) < length && packing.bits < BITS_AT_MOST) packing.bits++;
    if (longs_for(packing) != length)
        return fail(error, CR_DAMAGED, "a palette of %d needs data of %d longs, not %d", limit,
                    needed, length);
    if (packing.spans_longs) unpack_spanning(nbt_array_bytes(array), packing, values);
    else unpack_padded(nbt_array_bytes(array), packing, values);
    int highest = 0;
    for (int i = 0; i < packing.count; i++) highest = max_int(highest, values[i]);
    if (highest >= limit)
        return fail(error, CR_DAMAGED, "index %d is outside a palette of %d", highest, limit);
    return true;
}

bool packed_find_indices(nbt_t array, packing_t packing, int limit, packed_indices_t *indices) {
    assert(packing.count == SECTION_CELLS && packing.bits >= BLOCK_BITS_AT_LEAST);
    if (limit > PALETTE_CAPACITY) return false;
    if (packing.spans_longs && LONG_BITS % packing.bits != 0) return false;
    if (array.type != NBT_LONG_ARRAY || nbt_count(array) != longs_for(packing)) return false;
    *indices = (packed_indices_t){nbt_array_bytes(array), packing.bits};
    return PICK_KERNEL(are_indices_below)(*indices, limit);
}

bool are_indices_below_scalar(packed_indices_t indices, int limit) {
    for (int i = 0; i < packed_word_count(indices); i++) {
        const uint64_t word = load_big_endian(&indices.words[i * LONG_SIZE], LONG_SIZE);
        for (int shift = 0; shift + indices.bits <= LONG_BITS; shift += indices.bits)
            if ((word >> shift & low_bits(indices.bits)) >= (uint64_t)limit) return false;
    }
    return true;
}

void unpack_padded_bytes(const uint8_t *bytes, int bits, int count, uint8_t *values) {
    for (int i = 0; i < count; bytes += LONG_SIZE) {
        uint64_t word = load_big_endian(bytes, LONG_SIZE);
        const int end = min_int(i + LONG_BITS / bits, count);
        for (; i < end; i++, word >>= bits) values[i] = (uint8_t)(word & low_bits(bits));
    }
}

void unpack_indices_scalar(packed_indices_t indices, uint8_t values[SECTION_CELLS]) {
    unpack_padded_bytes(indices.words, indices.bits, SECTION_CELLS, values);
}

void count_indices_scalar(packed_indices_t indices, int size, uint16_t counts[PALETTE_CAPACITY]) {
    uint8_t values[SECTION_CELLS];
    unpack_indices_scalar(indices, values);
    memset(counts, 0, (size_t)size * sizeof *counts);
    for (int cell = 0; cell < SECTION_CELLS; cell++) counts[values[cell]]++;
}
