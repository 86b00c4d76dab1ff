// Finds a sign's text, and writes it in the form of any version from 1.18 on. Safe on any thread.
#pragma once

#include "codec/nbt.h"

enum { SIGN_LINES = 4 };

// Appends the named tags of a sign that has no text.
void sign_put_blank(buffer_t *out, int version);

// One side's tags, in any version's form. Those that the sign lacks are NBT_END.
typedef struct {
    nbt_t lines[SIGN_LINES];
    nbt_t colour, glow;
} sign_tags_t;

sign_tags_t sign_find_tags(nbt_t sign, bool is_back);

// A change to one side. What is zero stays as it is.
typedef struct {
    bool is_back;
    text_t lines[SIGN_LINES]; // plain text; one whose `data` is NULL stays
    text_t colour;            // a dye's
    bool adds_glow, removes_glow;
    bool waxes; // the whole sign
} sign_edit_t;

// Appends the payload of a sign, which is in this version's form, with the edit made. Its lines are
// in modified UTF-8. The back and wax are refused before 1.20.
bool sign_put_edited(nbt_t sign, const sign_edit_t *edit, int version, buffer_t *out,
                     cr_error *error);
