// "Did you mean" suggestions: start with what was typed, add each known name, and read off the
// closest.
#pragma once

#include "base/text.h"

enum { SUGGESTER_LENGTH_LIMIT = 64 };

typedef struct {
    char typed[SUGGESTER_LENGTH_LIMIT + 1];
    const char *nearest; // NULL while none is close enough
    int distance;
} suggester_t;

suggester_t suggester_start(text_t typed);

// Considers one known name, which must outlive the search.
void suggester_add(suggester_t *spelling, const char *name);

typedef struct {
    char text[256];
} suggestion_t;

// For the end of a message: "; did you mean 'name'?", or nothing.
suggestion_t suggester_message(const suggester_t *spelling);
