#include "base/utf8.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum {
    CONTINUATION_BITS = 6,
    CONTINUATION_MASK = 0x3f,
    CONTINUATION_TAG = 0x80,
    MAX_SEQUENCE_LENGTH = 4
};

static bool is_continuation(char byte) {
    return ((uint8_t)byte & ~CONTINUATION_MASK) == CONTINUATION_TAG;
}

uint32_t utf8_take(text_t *text) {
    assert(text->length > 0);
    // The first byte's leading ones count the bytes of the sequence.
    const uint8_t lead = (uint8_t)text->data[0];
    const size_t length =
        lead < CONTINUATION_TAG ? 1 : (size_t)__builtin_clz(~((uint32_t)lead << 24));
    bool is_valid =
        !is_continuation(text->data[0]) && length <= MAX_SEQUENCE_LENGTH && length <= text->length;
    uint32_t codepoint = length == 1 ? lead : lead & (0x7fU >> length);
    for (size_t i = 1; is_valid && i < length; i++) {
        is_valid = is_continuation(text->data[i]);
        codepoint = codepoint << CONTINUATION_BITS | ((uint8_t)text->data[i] & CONTINUATION_MASK);
    }
    text->data += is_valid ? length : 1;
    text->length -= is_valid ? length : 1;
    return is_valid ? codepoint : REPLACEMENT_CHARACTER;
}

void utf8_append(char *string, size_t size, uint32_t codepoint) {
    static const uint8_t LEADS[MAX_SEQUENCE_LENGTH + 1] = {0, 0, 0xc0, 0xe0, 0xf0};
    const size_t length = 1 + (codepoint >= 0x80) + (codepoint >= 0x800) + (codepoint >= 0x10000);
    char *end = string + strlen(string);
    if (end + length >= string + size) return;
    for (size_t i = length - 1; i > 0; i--, codepoint >>= CONTINUATION_BITS)
        end[i] = (char)(CONTINUATION_TAG | (codepoint & CONTINUATION_MASK));
    end[0] = (char)(LEADS[length] | codepoint);
    end[length] = '\0';
}

void utf8_drop_last(char *string) {
    size_t length = strlen(string);
    if (length > 0) length--;
    while (length > 0 && is_continuation(string[length])) length--;
    string[length] = '\0';
}

static bool is_control(uint32_t codepoint) {
    return codepoint < ' ' || (codepoint >= 0x7f && codepoint <= 0x9f);
}

// The separators of lines and paragraphs, and the bidirectional overrides and isolates.
static bool changes_layout(uint32_t codepoint) {
    return (codepoint >= 0x2028 && codepoint <= 0x202e) ||
           (codepoint >= 0x2066 && codepoint <= 0x2069);
}

void utf8_make_printable(char *result, size_t size, const char *string) {
    size_t used = 0;
    for (text_t rest = text_of(string); rest.length > 0;) {
        const char *start = rest.data;
        const uint32_t codepoint = utf8_take(&rest);
        const bool is_invalid = codepoint == REPLACEMENT_CHARACTER && rest.data == start + 1;
        char piece[sizeof "\\uffffffff"] = "";
        if (is_invalid) snprintf(piece, sizeof piece, "\\x%02x", (uint8_t)*start);
        else if (is_control(codepoint)) snprintf(piece, sizeof piece, "\\x%02x", codepoint);
        else if (changes_layout(codepoint)) snprintf(piece, sizeof piece, "\\u%04x", codepoint);
        else utf8_append(piece, sizeof piece, codepoint);
        const size_t length = strlen(piece);
        if (used + length >= size) break;
        memcpy(result + used, piece, length);
        used += length;
    }
    result[used] = '\0';
}

bool utf8_is_valid(text_t text) {
    for (size_t i = 0; i < text.length;) {
        if ((uint8_t)text.data[i] < CONTINUATION_TAG) {
            i++;
            continue;
        }
        text_t rest = {text.data + i, text.length - i};
        utf8_take(&rest);
        const size_t length = (size_t)(rest.data - text.data) - i;
        if (length == 1) return false;
        i += length;
    }
    return true;
}

bool utf8_prepare_file(buffer_t *file, cr_error *error) {
    if (!buffer_string(file)) return fail_no_memory(error);
    text_t text = buffer_text(file);
    if (text_contains(text, '\0')) return fail(error, CR_DAMAGED, NOT_UTF8_MESSAGE);
    if (text_take_prefix(&text, "\xef\xbb\xbf")) {
        memmove(file->data, text.data, text.length + 1);
        file->size = text.length;
    }
    for (char *c = strchr((char *)file->data, '\r'); c; c = strchr(c + 1, '\r'))
        if (c[1] != '\n') *c = '\n';
    return true;
}

void utf8_replace_no_break_spaces(buffer_t *file) {
    assert(file->data[file->size] == '\0');
    text_t rest = buffer_text(file);
    size_t size = 0;
    while (rest.length > 0) {
        if (text_take_prefix(&rest, NO_BREAK_SPACE)) {
            file->data[size++] = ' ';
        } else {
            file->data[size++] = (uint8_t)rest.data[0];
            rest = (text_t){rest.data + 1, rest.length - 1};
        }
    }
    file->data[size] = '\0';
    file->size = size;
}
