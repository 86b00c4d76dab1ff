#include "save/packed.h"

#include "base/numbers.h"

enum { LONG_SIZE = 8, LONG_BITS = 64 };

static int longs_for(int count, int bits) {
    return (count + LONG_BITS / bits - 1) / (LONG_BITS / bits);
}

void packed_put(buffer_t *out, const char *name, const uint16_t *values, int count, int bits) {
    uint8_t *bytes = nbt_put_array(out, name, NBT_LONG_ARRAY, longs_for(count, bits));
    for (int i = 0; bytes && i < count; bytes += LONG_SIZE) {
        uint64_t word = 0;
        for (int shift = 0; shift + bits <= LONG_BITS && i < count; shift += bits)
            word |= (uint64_t)values[i++] << shift;
        store_big_endian(bytes, LONG_SIZE, word);
    }
}

bool packed_read(nbt_t array, int count, int bits, int limit, uint16_t *values, cr_error *error) {
    if (array.type != NBT_LONG_ARRAY || nbt_count(array) != longs_for(count, bits))
        return fail(error, CR_DAMAGED, "a palette of %d needs data of %d longs, not %d", limit,
                    longs_for(count, bits), nbt_count(array));
    const uint8_t *bytes = nbt_array_bytes(array);
    int highest = 0;
    for (int i = 0; i < count; bytes += LONG_SIZE) {
        const uint64_t word = load_big_endian(bytes, LONG_SIZE);
        for (int shift = 0; shift + bits <= LONG_BITS && i < count; shift += bits, i++) {
            values[i] = (uint16_t)(word >> shift & low_bits(bits));
            highest = max_int(highest, values[i]);
        }
    }
    return highest < limit ||
           fail(error, CR_DAMAGED, "index %d is outside a palette of %d", highest, limit);
}
