#include "codec/modified_utf8.h"

#include "base/numbers.h"
#include "base/utf8.h"

#define TWO_BYTE_NUL "\xc0\x80"

enum {
    FIRST_SUPPLEMENTARY = 0x10000,
    LAST_CODEPOINT = 0x10ffff,
    HIGH_SURROGATE = 0xd800,
    LOW_SURROGATE = 0xdc00,
    SURROGATE_BITS = 10,
    // The first bytes of sequences.
    NUL_LEAD = 0xc0,
    SURROGATE_LEAD = 0xed,
    SUPPLEMENTARY_LEAD = 0xf0,
};

static void append_codepoint(buffer_t *out, uint32_t codepoint) {
    char bytes[sizeof "\U0010ffff"] = "";
    utf8_append(bytes, sizeof bytes, codepoint);
    buffer_append_string(out, bytes);
}

// Neither scan stops early, so that the compiler can vectorise it.
static bool needs_encoding(text_t utf8) {
    uint8_t found = 0;
    for (size_t i = 0; i < utf8.length; i++) {
        const uint8_t byte = (uint8_t)utf8.data[i];
        found |= (byte == 0) | (byte >= SUPPLEMENTARY_LEAD);
    }
    return found;
}

static bool needs_decoding(text_t modified) {
    uint8_t found = 0;
    for (size_t i = 0; i < modified.length; i++) {
        const uint8_t byte = (uint8_t)modified.data[i];
        found |= (byte == NUL_LEAD) | (byte == SURROGATE_LEAD);
    }
    return found;
}

text_t modified_utf8_encode(text_t utf8, buffer_t *storage) {
    if (!needs_encoding(utf8)) return utf8;
    storage->size = 0;
    while (utf8.length > 0) {
        const char *start = utf8.data;
        const uint32_t codepoint = utf8_take(&utf8);
        if (codepoint == 0) {
            buffer_append_string(storage, TWO_BYTE_NUL);
        } else if (codepoint >= FIRST_SUPPLEMENTARY && codepoint <= LAST_CODEPOINT) {
            const uint32_t offset = codepoint - FIRST_SUPPLEMENTARY;
            append_codepoint(storage, HIGH_SURROGATE + (offset >> SURROGATE_BITS));
            append_codepoint(storage, LOW_SURROGATE + (offset & low_bits(SURROGATE_BITS)));
        } else {
            buffer_append(storage, start, (size_t)(utf8.data - start));
        }
    }
    return buffer_text(storage);
}

// Removes a surrogate of one kind, high or low, and gives its ten bits.
static bool take_surrogate(text_t *text, uint32_t kind, uint32_t *bits) {
    if (text->length == 0 || (uint8_t)text->data[0] != SURROGATE_LEAD) return false;
    *bits = utf8_take(text) - kind;
    return *bits <= low_bits(SURROGATE_BITS);
}

// Leaves the text as it was, unless it starts with a pair.
static bool take_surrogate_pair(text_t *text, uint32_t *codepoint) {
    text_t rest = *text;
    uint32_t high = 0;
    uint32_t low = 0;
    if (!take_surrogate(&rest, HIGH_SURROGATE, &high)) return false;
    if (!take_surrogate(&rest, LOW_SURROGATE, &low)) return false;
    *codepoint = FIRST_SUPPLEMENTARY + (high << SURROGATE_BITS | low);
    *text = rest;
    return true;
}

text_t modified_utf8_decode(text_t modified, buffer_t *storage) {
    if (!needs_decoding(modified)) return modified;
    storage->size = 0;
    while (modified.length > 0) {
        uint32_t codepoint = 0;
        if (text_take_prefix(&modified, TWO_BYTE_NUL)) {
            buffer_append(storage, "", 1);
        } else if (take_surrogate_pair(&modified, &codepoint)) {
            append_codepoint(storage, codepoint);
        } else {
            buffer_append(storage, modified.data, 1);
            modified = (text_t){modified.data + 1, modified.length - 1};
        }
    }
    return buffer_text(storage);
}
