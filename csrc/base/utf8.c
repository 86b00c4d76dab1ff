#include "base/utf8.h"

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
