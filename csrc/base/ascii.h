// ASCII character tests and case conversion. <ctype.h> follows the locale, which GLFW and Python
// both set, and in Turkish the capital of i is not I.
#pragma once

#include <stdbool.h>

static inline bool ascii_is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
static inline char ascii_lower(char c) { return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c); }
static inline char ascii_upper(char c) { return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c); }

static inline bool ascii_is_letter_or_digit(char c) {
    return ascii_lower(c) != ascii_upper(c) || (c >= '0' && c <= '9');
}

static inline void ascii_make_lower(char *string) {
    for (; *string; string++) *string = ascii_lower(*string);
}

static inline bool ascii_equals_any_case(const char *a, const char *b) {
    while (*a && ascii_lower(*a) == ascii_lower(*b)) {
        a++;
        b++;
    }
    return ascii_lower(*a) == ascii_lower(*b);
}
