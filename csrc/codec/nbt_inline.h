// The bodies of nbt.h's readers, for the few loops that run once for each row of a table. An nbt_t
// is large, so inlining saves copying it, and constant names are compared as integers.
#pragma once

#include <assert.h>

#include "base/numbers.h"
#include "codec/nbt.h"

// Walks a list or a compound of a checked document, to find its end.
const uint8_t *nbt_end_of_container(const uint8_t *payload, nbt_type_t type, const uint8_t *limit);

ALWAYS_INLINE bool nbt_is_container(nbt_type_t type) {
    return type == NBT_COMPOUND || type == NBT_LIST;
}

ALWAYS_INLINE nbt_cursor_t nbt_children_inline(nbt_t tag) {
    if (!nbt_is_container(tag.type)) return (nbt_cursor_t){0};
    const nbt_span_t *first = tag.span ? tag.span + 1 : NULL;
    if (tag.type == NBT_COMPOUND) return (nbt_cursor_t){tag.payload, tag.end, NBT_END, first};
    const uint8_t *items = tag.payload + 1 + NBT_COUNT_SIZE;
    return (nbt_cursor_t){items, tag.end, (nbt_type_t)tag.payload[0], first};
}

// The document has been checked, so nothing from here on can fail.
ALWAYS_INLINE const uint8_t *nbt_end_of_payload(const uint8_t *at, nbt_type_t type,
                                                const uint8_t *limit) {
    if (type == NBT_STRING)
        return at + NBT_STRING_COUNT_SIZE + load_big_endian(at, NBT_STRING_COUNT_SIZE);
    const size_t size = (size_t)nbt_element_size(type);
    if (type <= NBT_DOUBLE) return at + size;
    if (nbt_is_container(type)) return nbt_end_of_container(at, type, limit);
    return at + NBT_COUNT_SIZE + load_big_endian(at, NBT_COUNT_SIZE) * size;
}

// NBT_END after the last.
ALWAYS_INLINE nbt_t nbt_take_child(nbt_cursor_t *cursor) {
    if (cursor->next == cursor->end) return (nbt_t){0};
    nbt_t child = {.type = cursor->item_type, .payload = cursor->next};
    if (child.type == NBT_END) {
        child.type = (nbt_type_t)*cursor->next++;
        if (child.type == NBT_END) return (nbt_t){0};
        child.name = (text_t){(const char *)cursor->next + NBT_STRING_COUNT_SIZE,
                              load_big_endian(cursor->next, NBT_STRING_COUNT_SIZE)};
        child.payload = cursor->next + NBT_STRING_COUNT_SIZE + child.name.length;
    }
    if (cursor->span && nbt_is_container(child.type)) {
        child.span = cursor->span;
        child.end = child.payload + child.span->size;
        cursor->span += 1 + child.span->descendant_count;
    } else {
        child.end = nbt_end_of_payload(child.payload, child.type, cursor->end);
    }
    assert(child.end && child.end <= cursor->end);
    cursor->next = child.end;
    return child;
}

// Most names differ in their length or their first letter, so memcmp is rarely called.
ALWAYS_INLINE bool nbt_is_named(text_t name, text_t wanted) {
    if (name.length != wanted.length) return false;
    if (wanted.length == 0) return true;
    if (name.data[0] != wanted.data[0]) return false;
    return wanted.length == 1 || !memcmp(name.data, wanted.data, wanted.length);
}

ALWAYS_INLINE void nbt_find_each_inline(nbt_t compound, const text_t *names, int count,
                                        nbt_t *tags) {
#pragma GCC unroll 12
    for (int i = 0; i < count; i++) tags[i] = (nbt_t){0};
    if (compound.type != NBT_COMPOUND) return;
    for (nbt_cursor_t cursor = nbt_children_inline(compound);;) {
        const nbt_t child = nbt_take_child(&cursor);
        if (child.type == NBT_END) return;
#pragma GCC unroll 12
        for (int i = 0; i < count; i++) {
            if (!nbt_is_named(child.name, names[i])) continue;
            if (tags[i].type == NBT_END) tags[i] = child;
            break;
        }
    }
}

ALWAYS_INLINE int64_t nbt_integer_inline(nbt_t tag, int64_t fallback) {
    if (tag.type == NBT_BYTE) return (int8_t)tag.payload[0];
    if (tag.type == NBT_SHORT) return (int16_t)load_big_endian(tag.payload, sizeof(int16_t));
    if (tag.type == NBT_INT) return (int32_t)load_big_endian(tag.payload, sizeof(int32_t));
    if (tag.type == NBT_LONG) return (int64_t)load_big_endian(tag.payload, sizeof(int64_t));
    return fallback;
}

ALWAYS_INLINE text_t nbt_string_inline(nbt_t tag) {
    if (tag.type != NBT_STRING) return text_of("");
    const uint8_t *text = tag.payload + NBT_STRING_COUNT_SIZE;
    return (text_t){(const char *)text, (size_t)(tag.end - text)};
}
