// String views: borrowed runs of characters, which need no terminating NUL.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const char *data;
    size_t length;
} text_t;

#define NO_BREAK_SPACE "\xc2\xa0"

// The arguments for printf's "%.*s".
#define TEXT_ARGS(text) (int)(text).length, (text).data

#define TEXT_LITERAL(string) \
    { string, sizeof(string) - 1 }

// These two are inline so that the length of a literal is known.
static inline text_t text_of(const char *string) { return (text_t){string, strlen(string)}; }

static inline bool text_equals(text_t text, const char *string) {
    return text.length == strlen(string) &&
           (!text.length || !memcmp(text.data, string, text.length));
}

bool text_is_one_of(text_t text, const char *const *strings, int count);
bool text_contains(text_t text, char character);
int text_compare(text_t a, text_t b);
// Removes white space, including no-break spaces, from both ends.
text_t text_trim(text_t text);

// Returns what comes before the first separator, and leaves in `rest` what comes after it.
text_t text_split(text_t *rest, char separator);

// False unless the whole text, but for spaces around it, is one finite number.
bool text_to_integer(text_t text, int base, int64_t *value);
bool text_to_double(text_t text, double *value);

// If the text starts, or ends, with the string, these remove it and give true.
bool text_take_prefix(text_t *text, const char *prefix);
bool text_take_suffix(text_t *text, const char *suffix);

// The number of the line on which the text ends, from 1.
int text_last_line(text_t text);

// Concatenates the three parts, with a NUL. False if they do not fit in `size` bytes.
bool text_join(char *result, size_t size, text_t head, const char *middle, text_t tail);
