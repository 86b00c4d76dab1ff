// Turns a text component of any version into the characters that a player would read. Safe on any
// thread.
#pragma once

#include "codec/nbt.h"

// Appends the text as one line, with no styling, in NBT's encoding. `text` is a string, plain or
// with JSON in it, or since 1.21.5 a compound or a list. `version` is its DataVersion. Craton has
// no languages, so a translation is its fallback, or else its key.
bool put_plain_line(nbt_t text, int version, buffer_t *out, cr_error *error);
