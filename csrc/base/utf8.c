#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

enum { TAIL_BITS = 6, TAIL_MASK = 0x3f, TAIL_MARK = 0x80, LONGEST = 4 };

static bool is_tail(char byte) { return ((uint8_t)byte & ~TAIL_MASK) == TAIL_MARK; }

uint32_t utf8_take(text_t *text) {
    const uint8_t lead = (uint8_t)text->data[0];
    const size_t length = lead < TAIL_MARK ? 1 : (size_t)__builtin_clz(~((uint32_t)lead << 24));
    bool is_valid = !is_tail(text->data[0]) && length <= LONGEST && length <= text->length;
    uint32_t codepoint = length == 1 ? lead : lead & (0x7fU >> length);
    for (size_t i = 1; is_valid && i < length; i++) {
        is_valid = is_tail(text->data[i]);
        codepoint = codepoint << TAIL_BITS | ((uint8_t)text->data[i] & TAIL_MASK);
    }
    text->data += is_valid ? length : 1;
    text->length -= is_valid ? length : 1;
    return is_valid ? codepoint : REPLACEMENT_CHARACTER;
}

void utf8_append(char *string, size_t size, uint32_t codepoint) {
    static const uint8_t LEADS[LONGEST + 1] = {0, 0, 0xc0, 0xe0, 0xf0};
    const size_t length = 1 + (codepoint >= 0x80) + (codepoint >= 0x800) + (codepoint >= 0x10000);
    char *end = string + strlen(string);
    if (end + length >= string + size) return;
    for (size_t i = length - 1; i > 0; i--, codepoint >>= TAIL_BITS)
        end[i] = (char)(TAIL_MARK | (codepoint & TAIL_MASK));
    end[0] = (char)(LEADS[length] | codepoint);
    end[length] = '\0';
}

void utf8_drop_last(char *string) {
    size_t length = strlen(string);
    while (length > 0 && is_tail(string[--length])) continue;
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

static bool starts_with(const buffer_t *file, const char *mark) {
    return file->size >= strlen(mark) && !memcmp(file->data, mark, strlen(mark));
}

static uint32_t unit_at(const buffer_t *file, size_t at, bool is_little) {
    if (at + 1 >= file->size) return 0;
    return (uint32_t)(file->data[at + is_little] << 8 | file->data[at + !is_little]);
}

static buffer_t from_utf16(const buffer_t *file, bool is_little) {
    enum { HIGH_HALF = 0xd800, LOW_HALF = 0xdc00, HALF_BITS = 10, FIRST_PAIRED = 0x10000 };
    buffer_t narrow = {0};
    for (size_t at = 2; at + 1 < file->size; at += 2) {
        uint32_t codepoint = unit_at(file, at, is_little);
        const uint32_t high = codepoint - HIGH_HALF;
        const uint32_t low = unit_at(file, at + 2, is_little) - LOW_HALF;
        if ((high | low) >> HALF_BITS == 0) {
            codepoint = FIRST_PAIRED + (high << HALF_BITS | low);
            at += 2;
        }
        char bytes[LONGEST + 1] = "";
        utf8_append(bytes, sizeof bytes, codepoint);
        buffer_append(&narrow, bytes, codepoint ? strlen(bytes) : 1);
    }
    return narrow;
}

bool utf8_convert_file(buffer_t *file) {
    const bool is_little = starts_with(file, "\xff\xfe");
    if (is_little || starts_with(file, "\xfe\xff")) {
        const buffer_t narrow = from_utf16(file, is_little);
        buffer_free(file);
        *file = narrow;
    } else if (starts_with(file, "\xef\xbb\xbf")) {
        file->size -= 3;
        memmove(file->data, file->data + 3, file->size);
    }
    if (!buffer_string(file)) return false;
    for (char *c = strchr((char *)file->data, '\r'); c; c = strchr(c + 1, '\r'))
        if (c[1] != '\n') *c = '\n';
    return true;
}

void utf8_plain_spaces(buffer_t *converted) {
    text_t rest = {(const char *)converted->data, converted->size};
    for (converted->size = 0; rest.length > 0; converted->size++) {
        const bool is_space = text_take_prefix(&rest, NO_BREAK_SPACE);
        converted->data[converted->size] = is_space ? ' ' : (uint8_t)rest.data[0];
        if (!is_space) rest = (text_t){rest.data + 1, rest.length - 1};
    }
    converted->data[converted->size] = '\0';
}

bool utf8_is_text(const buffer_t *file) {
    return !memchr(file->data, 0, file->size) && !starts_with(file, "\xff") &&
           !starts_with(file, "\xfe");
}
