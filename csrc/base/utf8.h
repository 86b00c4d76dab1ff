// Characters within UTF-8.
#pragma once

#include "base/buffer.h"
#include "base/text.h"

enum { REPLACEMENT_CHARACTER = 0xfffd };

// Removes the first character of a text that has one. A byte that is not valid UTF-8 counts as
// REPLACEMENT_CHARACTER.
uint32_t utf8_take(text_t *text);

// These edit a string within `size` bytes. A character that does not fit is left out.
void utf8_append(char *string, size_t size, uint32_t codepoint);
void utf8_drop_last(char *string);

// Copies a string so that a terminal shows it as one line of text: control characters, those that
// reorder text, and bytes that are not UTF-8 are spelt as \x1b or \u202e. It is cut to fit `size`.
void utf8_make_printable(char *result, size_t size, const char *string);

// Turns a text file as an editor may save it, in UTF-16 or with a byte order mark, into plain UTF-8
// that ends with a NUL, and whose lines end with LF or CRLF. False if memory ran out.
bool utf8_convert_file(buffer_t *file);

// Text that was copied from a web page has no-break spaces, which look like any other.
void utf8_plain_spaces(buffer_t *converted);

// False for a converted file that is binary, or is UTF-16 with no mark.
bool utf8_is_text(const buffer_t *file);
