// Characters within UTF-8.
#pragma once

#include "base/text.h"

enum { REPLACEMENT_CHARACTER = 0xfffd };

// Removes the first character of a text that has one. A byte that is not valid UTF-8 counts as
// REPLACEMENT_CHARACTER.
uint32_t utf8_take(text_t *text);

// These edit a string within `size` bytes. A character that does not fit is left out.
void utf8_append(char *string, size_t size, uint32_t codepoint);
void utf8_drop_last(char *string);
