// Which of the known names someone meant to type.
#pragma once

#include "base/text.h"

enum { SPELLING_LENGTH_LIMIT = 64 };

typedef struct {
    char typed[SPELLING_LENGTH_LIMIT + 1];
    const char *nearest; // NULL while none is near
    int remoteness;
} spelling_t;

spelling_t spelling_start(text_t typed);

// The name must outlive the search.
void spelling_offer(spelling_t *spelling, const char *name);

typedef struct {
    char text[256];
} spelling_hint_t;

// For the end of a message: "; did you mean 'name'?", or nothing.
spelling_hint_t spelling_hint(const spelling_t *spelling);
