#include "codec/nbt_values.h"

#include <math.h>

enum { FLOAT_FRACTION_BITS = 23, DOUBLE_FRACTION_BITS = 52 };
enum { EXTRA_FRACTION_BITS = DOUBLE_FRACTION_BITS - FLOAT_FRACTION_BITS };

ALWAYS_INLINE void swap_each(uint8_t *target, const uint8_t *source, size_t count, size_t size) {
    for (size_t i = 0; i < count; i++) {
        const uint64_t element = nbt_take_bits(&source, (int)size);
        const uint32_t half = (uint32_t)element;
        memcpy(target + i * size, size == sizeof half ? (const void *)&half : &element, size);
    }
}

void nbt_convert_elements(void *target, const void *source, nbt_type_t array_type, size_t count) {
    if (array_type == NBT_LONG_ARRAY) swap_each(target, source, count, sizeof(int64_t));
    else if (array_type == NBT_INT_ARRAY) swap_each(target, source, count, sizeof(int32_t));
    else if (count > 0) memcpy(target, source, count);
}

// A cast keeps a NaN's sign and payload, but sets the top bit of its fraction, which makes it
// quiet. So these two copy a NaN's fraction themselves.
double nbt_widen_float(uint32_t bits) {
    float narrow = 0;
    memcpy(&narrow, &bits, sizeof narrow);
    double value = narrow;
    if (!isnan(value)) return value;

    uint64_t wide_bits = 0;
    memcpy(&wide_bits, &value, sizeof wide_bits);
    wide_bits &= ~low_bits(DOUBLE_FRACTION_BITS);
    wide_bits |= (bits & low_bits(FLOAT_FRACTION_BITS)) << EXTRA_FRACTION_BITS;
    memcpy(&value, &wide_bits, sizeof value);
    return value;
}

bool nbt_narrow_double(double value, uint32_t *bits) {
    const float narrow = (float)value;
    memcpy(bits, &narrow, sizeof *bits);
    if (!isnan(value)) return !isinf(narrow) || isinf(value);

    uint64_t wide_bits = 0;
    memcpy(&wide_bits, &value, sizeof wide_bits);
    const uint32_t fraction_mask = (uint32_t)low_bits(FLOAT_FRACTION_BITS);
    const uint32_t fraction = (uint32_t)(wide_bits >> EXTRA_FRACTION_BITS) & fraction_mask;
    // With no fraction it would be an infinity, so it stays as the cast made it.
    if (fraction != 0) *bits = (*bits & ~fraction_mask) | fraction;
    return true;
}
