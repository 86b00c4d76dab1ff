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

// Closes the gaps between the numbers in a word's eight bytes: between pairs, fours, and halves.
ALWAYS_INLINE uint64_t join_bytes(uint64_t word, int bits) {
    const uint64_t even_bytes = UINT64_C(0x00ff00ff00ff00ff);
    const uint64_t even_pairs = UINT64_C(0x0000ffff0000ffff);
    word = (word & even_bytes) | (word >> 8 & even_bytes) << bits;
    word = (word & even_pairs) | (word >> 16 & even_pairs) << 2 * bits;
    return (word & UINT32_MAX) | word >> 32 << 4 * bits;
}

ALWAYS_INLINE void pack_long(const uint8_t *indices, int count, int bits, uint8_t *bytes) {
    uint64_t first = 0;
    uint64_t rest = 0;
    memcpy(&first, indices, (size_t)min_int(count, LONG_SIZE));
    if (count > LONG_SIZE) memcpy(&rest, indices + LONG_SIZE, (size_t)(count - LONG_SIZE));
    const uint64_t word = join_bytes(first, bits) | join_bytes(rest, bits) << LONG_SIZE * bits;
    // The compiler vectorises store_big_endian's loop here, which is five times slower.
    memcpy(bytes, &(uint64_t){__builtin_bswap64(word)}, LONG_SIZE);
}

ALWAYS_INLINE void pack_section(const uint8_t *indices, int bits, uint8_t *bytes) {
    const int per_long = LONG_BITS / bits;
    int cell = 0;
    for (; cell + per_long <= SECTION_CELLS; cell += per_long, bytes += LONG_SIZE)
        pack_long(&indices[cell], per_long, bits, bytes);
    if (cell < SECTION_CELLS) pack_long(&indices[cell], SECTION_CELLS % per_long, bits, bytes);
}

// Each width gets its own copy of the loop, with constant shifts.
void packed_put_indices(buffer_t *out, const char *name, const uint8_t indices[SECTION_CELLS],
                        int limit) {
    assert(limit <= PALETTE_CAPACITY);
    const int bits = packed_bits(limit, BLOCK_BITS_AT_LEAST);
    const int longs = longs_for((packing_t){SECTION_CELLS, bits, false});
    uint8_t *bytes = nbt_put_array(out, name, NBT_LONG_ARRAY, longs);
    if (!bytes) return;
    if (bits == 4) pack_section(indices, 4, bytes);
    else if (bits == 5) pack_section(indices, 5, bytes);
    else pack_section(indices, 6, bytes);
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
