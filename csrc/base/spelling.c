#include "base/spelling.h"

#include <stdio.h>
#include <string.h>

#include "base/ascii.h"
#include "base/numbers.h"

enum { LETTERS_PER_SLIP = 4, SHORTEST_PART = 4 };

// The letters added, dropped, changed or swapped between two words.
static int slips_between(const char *a, const char *b) {
    const int columns = (int)strlen(b);
    int rows[3][SPELLING_LENGTH_LIMIT + 1] = {0};
    int i = 0;
    for (int j = 0; j <= columns; j++) rows[0][j] = j;
    while (a[i++]) {
        int *row = rows[i % 3];
        const int *above = rows[(i - 1) % 3];
        row[0] = i;
        for (int j = 1; j <= columns; j++) {
            row[j] =
                min_int(min_int(above[j], row[j - 1]) + 1, above[j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = min_int(row[j], rows[(i - 2) % 3][j - 2] + 1);
        }
    }
    return rows[(i - 1) % 3][columns];
}

// Lower is nearer. A name that merely holds the typed word comes after every slip.
static int remoteness(const char *name, const char *typed) {
    const int length = (int)strlen(typed);
    const int slips = slips_between(name, typed);
    if (slips <= 1 + length / LETTERS_PER_SLIP / 2) return slips;
    return length >= SHORTEST_PART && strstr(name, typed) ? SPELLING_LENGTH_LIMIT + slips
                                                          : INT32_MAX;
}

static void fold(text_t text, char word[SPELLING_LENGTH_LIMIT + 1]) {
    memset(word, 0, SPELLING_LENGTH_LIMIT + 1);
    for (size_t i = 0; i < text.length && i < SPELLING_LENGTH_LIMIT; i++)
        word[i] = (char)(text.data[i] == ' ' ? '_' : ascii_lower(text.data[i]));
}

spelling_t spelling_start(text_t typed) {
    spelling_t spelling = {.remoteness = INT32_MAX};
    fold(typed, spelling.typed);
    return spelling;
}

void spelling_offer(spelling_t *spelling, const char *name) {
    char word[SPELLING_LENGTH_LIMIT + 1];
    fold(text_of(name), word);
    const int distance = remoteness(word, spelling->typed);
    if (distance >= spelling->remoteness) return;
    spelling->nearest = name;
    spelling->remoteness = distance;
}

spelling_hint_t spelling_hint(const spelling_t *spelling) {
    spelling_hint_t hint = {""};
    if (spelling->nearest)
        snprintf(hint.text, sizeof hint.text, "; did you mean '%s'?", spelling->nearest);
    return hint;
}
