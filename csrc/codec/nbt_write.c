// Writing NBT straight into a buffer, which remembers any failure.
#include <string.h>

#include "codec/nbt.h"
#include "codec/nbt_values.h"

// Most tags are a few bytes, so a call for each part would cost more than writing it.
ALWAYS_INLINE uint8_t *extend(buffer_t *out, size_t size) {
    if (out->failed || out->capacity - out->size <= size) return buffer_extend(out, size);
    out->size += size;
    return out->data + out->size - size;
}

ALWAYS_INLINE void put_number(buffer_t *out, int size, uint64_t value) {
    uint8_t *bytes = extend(out, (size_t)size);
    if (bytes) store_big_endian(bytes, size, value);
}

ALWAYS_INLINE void put_text(buffer_t *out, text_t text) {
    if (text.length > NBT_STRING_LIMIT) out->failed = true;
    uint8_t *bytes = extend(out, NBT_STRING_COUNT_SIZE + text.length);
    if (!bytes) return;
    store_big_endian(bytes, NBT_STRING_COUNT_SIZE, text.length);
    if (text.length > 0) memcpy(bytes + NBT_STRING_COUNT_SIZE, text.data, text.length);
}

void nbt_put_header(buffer_t *out, nbt_type_t type, text_t name) {
    put_number(out, 1, type);
    put_text(out, name);
}

static void put_header(buffer_t *out, const char *name, nbt_type_t type) {
    if (name) nbt_put_header(out, type, text_of(name));
}

void nbt_begin_compound(buffer_t *out, const char *name) { put_header(out, name, NBT_COMPOUND); }

void nbt_end_compound(buffer_t *out) { put_number(out, 1, NBT_END); }

void nbt_begin_list(buffer_t *out, const char *name, nbt_type_t item_type, int count) {
    put_header(out, name, NBT_LIST);
    put_number(out, 1, item_type);
    put_number(out, NBT_COUNT_SIZE, (uint64_t)count);
}

void nbt_put_integer(buffer_t *out, const char *name, nbt_type_t type, int64_t value) {
    put_header(out, name, type);
    put_number(out, nbt_element_size(type), (uint64_t)value);
}

void nbt_put_float(buffer_t *out, const char *name, float value) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    nbt_put_integer(out, name, NBT_FLOAT, bits);
}

void nbt_put_double(buffer_t *out, const char *name, double value) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    put_header(out, name, NBT_DOUBLE);
    put_number(out, sizeof bits, bits);
}

void nbt_put_text(buffer_t *out, const char *name, text_t value) {
    put_header(out, name, NBT_STRING);
    put_text(out, value);
}

void nbt_put_string(buffer_t *out, const char *name, const char *value) {
    nbt_put_text(out, name, text_of(value));
}

void nbt_put_payload(buffer_t *out, nbt_t tag) {
    buffer_append(out, tag.payload, (size_t)(tag.end - tag.payload));
}

bool nbt_was_put_whole(const buffer_t *out, size_t start, nbt_t tag) {
    const size_t size = (size_t)(tag.end - tag.payload);
    return !out->failed && out->size - start == size &&
           !memcmp(out->data + start, tag.payload, size);
}

void nbt_put_copy(buffer_t *out, nbt_t named_tag) {
    nbt_put_header(out, named_tag.type, named_tag.name);
    nbt_put_payload(out, named_tag);
}

void nbt_put_compounds(buffer_t *out, const char *name, const buffer_t *items, int count) {
    nbt_begin_list(out, name, count ? NBT_COMPOUND : NBT_END, count);
    if (count > 0 && !items->failed) buffer_append(out, items->data, items->size);
    out->failed |= items->failed;
}

uint8_t *nbt_put_array(buffer_t *out, const char *name, nbt_type_t type, int count) {
    put_header(out, name, type);
    put_number(out, NBT_COUNT_SIZE, (uint64_t)count);
    return buffer_extend(out, (size_t)count * (size_t)nbt_element_size(type));
}

void nbt_put_ints(buffer_t *out, const char *name, const int32_t *values, int count) {
    uint8_t *bytes = nbt_put_array(out, name, NBT_INT_ARRAY, count);
    if (bytes) nbt_convert_elements(bytes, values, NBT_INT_ARRAY, (size_t)count);
}

void nbt_put_with_string(buffer_t *out, nbt_t compound, const char *name, text_t value) {
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(compound); nbt_next(&cursor, &tag);) {
        if (text_equals(tag.name, name)) nbt_put_text(out, name, value);
        else nbt_put_copy(out, tag);
    }
    nbt_end_compound(out);
}
