#include "block/hints.h"

#include <stdio.h>
#include <string.h>

#include "base/ascii.h"
#include "base/numbers.h"

enum { LONGEST = 64, LETTERS_PER_SLIP = 4, SHORTEST_PART = 4 };

static text_t without_own_namespace(text_t name) {
    text_take_prefix(&name, "minecraft:");
    return name;
}

// The letters added, dropped, changed or swapped between two words.
static int slips_between(const char *a, const char *b) {
    const int columns = (int)strlen(b);
    int rows[3][LONGEST + 1] = {0};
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
    return length >= SHORTEST_PART && strstr(name, typed) ? LONGEST + slips : INT32_MAX;
}

const char *hint_block(const registry_t *registry, text_t typed) {
    char word[LONGEST + 1] = {0};
    typed = without_own_namespace(typed);
    for (size_t i = 0; i < typed.length && i < LONGEST; i++)
        word[i] = (char)(typed.data[i] == ' ' ? '_' : ascii_lower(typed.data[i]));
    const char *nearest = NULL;
    int least = INT32_MAX;
    for (int i = 0; i < registry->defined_block_count; i++) {
        const char *name = without_own_namespace(text_of(registry->blocks[i].name)).data;
        const int distance = remoteness(name, word);
        if (distance >= least) continue;
        nearest = name;
        least = distance;
    }
    return nearest;
}

static void append(cr_error *error, const char *separator, const char *word) {
    const size_t used = strlen(error->message);
    snprintf(error->message + used, sizeof error->message - used, "%s%s", separator, word);
}

void hint_properties(const block_t *block, cr_error *error) {
    for (int i = 0; i < block->property_count; i++)
        append(error, i == 0 ? "; it has " : ", ", block->properties[i].name);
}

void hint_values(const property_t *property, cr_error *error) {
    for (int i = 0; i < property->value_count; i++)
        append(error, i == 0 ? "; choose from " : ", ", property->values[i]);
}
