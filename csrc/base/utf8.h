// UTF-8: decoding, validating, editing, and preparing a text file to be parsed.
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/text.h"

enum { REPLACEMENT_CHARACTER = 0xfffd };

// Removes and returns the first character of a text that is not empty. A byte that is not valid
// UTF-8 is returned as REPLACEMENT_CHARACTER.
uint32_t utf8_take(text_t *text);

// These edit a string within `size` bytes. A character that does not fit is left out.
void utf8_append(char *string, size_t size, uint32_t codepoint);
void utf8_drop_last(char *string);

// Copies a string so that a terminal shows it as one line of text: control characters, those that
// reorder text, and bytes that are not UTF-8 are spelt as \x1b or \u202e. It is cut to fit `size`.
void utf8_make_printable(char *result, size_t size, const char *string);

bool utf8_is_valid(text_t text);

#define NOT_UTF8_MESSAGE "it is not UTF-8 text; save it as UTF-8"

// Prepares a file's contents for a parser: removes a byte order mark, turns each lone CR into LF,
// and adds a NUL. It refuses a file that contains a NUL, as UTF-16 and binary files do. Other
// invalid bytes are left, so that a caller can warn of them and still read the file.
bool utf8_prepare_file(buffer_t *file, cr_error *error);

// Replaces the no-break spaces of a prepared file, which come with text copied from a web page.
void utf8_replace_no_break_spaces(buffer_t *file);
