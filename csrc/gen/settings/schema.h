// Reads settings into C structs. A schema is a table that gives each key's type, its offset in the
// struct, and its allowed range.
#pragma once

#include "content/block/state_name.h"
#include "gen/settings/value.h"

enum { CURVE_POINT_LIMIT = 12, BLOCK_LIST_LIMIT = 16, CHANCE_LIMIT = 16, NO_ENTRY = -1 };

// A piecewise linear function through the points, which is constant beyond both ends.
typedef struct {
    int count;
    float x[CURVE_POINT_LIMIT], y[CURVE_POINT_LIMIT];
} curve_t;

typedef struct {
    int low, high; // inclusive
} span_t;

typedef struct {
    int count;
    state_t states[BLOCK_LIST_LIMIT];
} block_list_t;

// A weighted choice. `ends` holds cumulative chances; a random number past the last one picks
// nothing.
typedef struct {
    int count;
    int entries[CHANCE_LIMIT]; // states, or indices into a table
    float ends[CHANCE_LIMIT];
} chances_t;

static inline float chances_total(const chances_t *chances) {
    return chances->count ? chances->ends[chances->count - 1] : 0;
}

static inline int chances_pick(const chances_t *chances, float roll) {
    if (roll >= chances_total(chances)) return NO_ENTRY; // the usual case
    for (int i = 0; i < chances->count; i++)
        if (roll < chances->ends[i]) return chances->entries[i];
    return NO_ENTRY;
}

typedef enum {
    KEY_NUMBER,     // float
    KEY_INTEGER,    // int
    KEY_FLAG,       // bool
    KEY_WORD,       // int: its index in `words`
    KEY_SPAN,       // span_t, from a pair or one integer
    KEY_CURVE,      // curve_t
    KEY_COLOUR,     // tint_t
    KEY_BLOCK,      // state_t
    KEY_BLOCK_LIST, // block_list_t, from a list or one block
    KEY_CHANCES,    // chances_t, of the entries of `table`, or of blocks
    KEY_GROUP,      // a struct with `keys` of its own
    KEY_TABLE,      // table_t: named structs with `keys`, each of which may be `like` another
} key_kind_t;

typedef struct {
    int count;
    const char **names;
    void *entries;
} table_t;

typedef struct schema_key {
    const char *name; // NULL ends a list of keys
    size_t offset;
    key_kind_t kind;
    bool is_required;
    double low, high; // of numbers; for a table, `high` is the most entries
    const char *const *words;
    const char *table; // for KEY_CHANCES: the name of a top-level table
    const struct schema_key *keys;
    const void *defaults; // of a table's entry
    size_t entry_size;
} schema_key_t;

typedef struct {
    const setting_t *root;
    registry_t *registry;
    unknown_policy_t policy;
    arena_t *arena;
} schema_reader_t;

// An unknown key is an error. The fields of absent keys are left unchanged.
bool schema_read(const schema_reader_t *reader, const setting_t *mapping, const schema_key_t *keys,
                 void *target, cr_error *error);
