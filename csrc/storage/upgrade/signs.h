// Writes a sign's text in the form of any version from 1.18 on. Safe on any thread.
#pragma once

#include "codec/nbt.h"

enum { SIGN_LINES = 4 };

// Appends the named tags of a sign that has no text.
void sign_put_blank(buffer_t *out, int version);

// Appends the payload of a sign, which is in this version's form, with one side's text replaced.
// The lines are plain text in modified UTF-8. The back is refused before 1.20.
bool sign_put_lines(nbt_t sign, bool is_back, const text_t lines[SIGN_LINES], int version,
                    buffer_t *out, cr_error *error);
