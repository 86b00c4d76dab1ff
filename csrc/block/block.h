// A kind of block, and the arithmetic of its states. A block's states have consecutive ids: the
// property values are the digits of a mixed-radix number, the last property varying fastest.
#pragma once

#include "base/text.h"

typedef uint16_t state_t;

enum {
    STATE_AIR = 0,
    STATE_LIMIT = 65536,
    PROPERTY_LIMIT = 16,
    VALUE_LIMIT = 64, // so that a set of values is one word
    NO_INDEX = -1,
};

typedef enum { FLUID_NONE, FLUID_WATER, FLUID_LAVA } fluid_t;

typedef struct {
    const char *name;
    const char **values;
    int value_count;
    int stride; // between the ids of states that differ by one step of this property
} property_t;

typedef struct {
    const char *name;       // with its namespace
    property_t *properties; // sorted by name
    int property_count;
    int state_count;
    state_t first_state;
    state_t default_state;
    uint32_t tint; // 0xRRGGBB
} block_t;

// A test on a block's states: for each property, a bit for each value that fails it.
typedef struct {
    uint64_t excluded[PROPERTY_LIMIT];
} state_test_t;

// These give NO_INDEX for a name that the block does not have.
int block_find_property(const block_t *block, text_t name);
int block_find_value(const block_t *block, int property, text_t value);

int block_value_index(const block_t *block, state_t state, int property);
state_t block_with_value(const block_t *block, state_t state, int property, int value);

// The state's value of a property, or "" if it has none of that name.
const char *block_value(const block_t *block, state_t state, const char *property);

bool state_passes(const state_test_t *test, const block_t *block, state_t state);
