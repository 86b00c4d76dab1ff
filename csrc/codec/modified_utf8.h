// Java's modified UTF-8, the encoding of NBT's strings. It differs from UTF-8 in two ways: NUL
// takes two bytes, and a character past U+FFFF is written as two surrogates of three bytes each.
#pragma once

#include "base/buffer.h"
#include "base/text.h"

// These return the text itself if it is the same in both encodings. Otherwise the result replaces
// the contents of `storage`, which the caller must check for failure. Lone surrogates and invalid
// bytes are copied as they are.
text_t modified_utf8_encode(text_t utf8, buffer_t *storage);
text_t modified_utf8_decode(text_t modified, buffer_t *storage);
