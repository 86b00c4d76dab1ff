#include "base/text.h"

#include <errno.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"

enum { NUMBER_SIZE = 64 };

bool text_contains(text_t text, char character) {
    return text.length > 0 && memchr(text.data, character, text.length);
}

int text_compare(text_t a, text_t b) {
    const size_t common = a.length < b.length ? a.length : b.length;
    const int order = common ? memcmp(a.data, b.data, common) : 0;
    return order ? order : (a.length > b.length) - (a.length < b.length);
}

text_t text_trim(text_t text) {
    do {
        while (text.length && ascii_is_space(text.data[0]))
            text = (text_t){text.data + 1, text.length - 1};
        while (text.length && ascii_is_space(text.data[text.length - 1])) text.length--;
    } while (text_take_prefix(&text, NO_BREAK_SPACE) || text_take_suffix(&text, NO_BREAK_SPACE));
    return text;
}

text_t text_split(text_t *rest, char separator) {
    text_t head = {rest->data, 0};
    while (head.length < rest->length && head.data[head.length] != separator) head.length++;
    const size_t consumed = head.length + (head.length < rest->length);
    rest->data += consumed;
    rest->length -= consumed;
    return head;
}

static bool copy_number(text_t text, char number[NUMBER_SIZE]) {
    text = text_trim(text);
    if (text.length == 0 || text.length >= NUMBER_SIZE) return false;
    memcpy(number, text.data, text.length);
    number[text.length] = '\0';
    return true;
}

bool text_to_integer(text_t text, int base, int64_t *value) {
    char number[NUMBER_SIZE];
    if (!copy_number(text, number)) return false;
    char *end = NULL;
    errno = 0;
    *value = strtoll(number, &end, base);
    return errno == 0 && *end == '\0';
}

bool text_to_double(text_t text, double *value) {
    char number[NUMBER_SIZE];
    if (!copy_number(text, number)) return false;
    // The host program may have chosen a locale that writes a decimal comma.
    locale_t plain = newlocale(LC_NUMERIC_MASK, "C", NULL);
    if (!plain) return false;
    char *end = NULL;
    *value = strtod_l(number, &end, plain);
    freelocale(plain);
    return *end == '\0' && isfinite(*value);
}

bool text_take_prefix(text_t *text, const char *prefix) {
    const size_t length = strlen(prefix);
    if (text->length < length || (length && memcmp(text->data, prefix, length) != 0)) return false;
    *text = (text_t){text->data + length, text->length - length};
    return true;
}

bool text_take_suffix(text_t *text, const char *suffix) {
    const size_t length = strlen(suffix);
    if (text->length < length || memcmp(text->data + text->length - length, suffix, length) != 0)
        return false;
    text->length -= length;
    return true;
}

int text_last_line(text_t text) {
    int line = 1;
    for (size_t i = 0; i < text.length; i++) line += text.data[i] == '\n';
    return line;
}

bool text_join(char *result, size_t size, text_t head, const char *middle, text_t tail) {
    const size_t length = strlen(middle);
    if (head.length + length + tail.length >= size) return false;
    char *end = mempcpy(result, head.data, head.length);
    end = mempcpy(end, middle, length);
    end = mempcpy(end, tail.data, tail.length);
    *end = '\0';
    return true;
}

bool text_is_one_of(text_t text, const char *const *strings, int count) {
    for (int i = 0; i < count; i++)
        if (text_equals(text, strings[i])) return true;
    return false;
}
