#include "base/suggest.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "base/ascii.h"
#include "base/numbers.h"

enum { LETTERS_PER_EDIT = 8, SHORTEST_SUBSTRING = 4 };

// The edit distance, counting insertions, deletions, substitutions and swaps of neighbouring
// letters (optimal string alignment). Only the last three rows of the table are kept.
static int edit_distance(const char *a, const char *b) {
    const int row_count = (int)strlen(a);
    const int column_count = (int)strlen(b);
    assert(column_count <= SUGGESTER_LENGTH_LIMIT);
    int rows[3][SUGGESTER_LENGTH_LIMIT + 1] = {0};
    for (int j = 0; j <= column_count; j++) rows[0][j] = j;
    for (int i = 1; i <= row_count; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i - 1) % 3];
        row[0] = i;
        for (int j = 1; j <= column_count; j++) {
            const int substitution = above[j - 1] + (a[i - 1] != b[j - 1]);
            const int insertion_or_deletion = min_int(above[j], row[j - 1]) + 1;
            row[j] = min_int(substitution, insertion_or_deletion);
            const bool is_swap = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (is_swap) row[j] = min_int(row[j], rows[(i - 2) % 3][j - 2] + 1);
        }
    }
    return rows[row_count % 3][column_count];
}

// Lower is closer, and INT32_MAX is too far to suggest. A name that only contains the typed word
// ranks after every near miss.
static int score(const char *name, const char *typed) {
    const int length = (int)strlen(typed);
    const int edits = edit_distance(name, typed);
    if (edits <= 1 + length / LETTERS_PER_EDIT) return edits;
    if (length >= SHORTEST_SUBSTRING && strstr(name, typed)) return SUGGESTER_LENGTH_LIMIT + edits;
    return INT32_MAX;
}

static void normalise(text_t text, char word[SUGGESTER_LENGTH_LIMIT + 1]) {
    memset(word, 0, SUGGESTER_LENGTH_LIMIT + 1);
    for (size_t i = 0; i < text.length && i < SUGGESTER_LENGTH_LIMIT; i++)
        word[i] = (char)(text.data[i] == ' ' ? '_' : ascii_lower(text.data[i]));
}

suggester_t suggester_start(text_t typed) {
    suggester_t spelling = {.distance = INT32_MAX};
    normalise(typed, spelling.typed);
    return spelling;
}

void suggester_add(suggester_t *spelling, const char *name) {
    char word[SUGGESTER_LENGTH_LIMIT + 1];
    normalise(text_of(name), word);
    const int distance = score(word, spelling->typed);
    if (distance >= spelling->distance) return;
    spelling->nearest = name;
    spelling->distance = distance;
}

suggestion_t suggester_message(const suggester_t *spelling) {
    suggestion_t hint = {""};
    if (spelling->nearest)
        snprintf(hint.text, sizeof hint.text, "; did you mean '%s'?", spelling->nearest);
    return hint;
}
