// A kind of block, and the arithmetic of its states. A block's states have consecutive ids: the
// property values are the digits of a mixed-radix number, the last property varying fastest.
#pragma once

#include "base/error.h"
#include "base/text.h"

typedef uint16_t state_t;

enum {
    STATE_AIR = 0,
    STATE_LIMIT = 65536,
    BLOCK_STATE_LIMIT = 8192,
    PROPERTY_LIMIT = 16,
    VALUE_LIMIT = 64, // so that a set of values is one word
    WORD_LIMIT = 64,  // the length of a property's name, or of a value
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
    const struct behaviour *behaviour; // NULL for a state that no definition covers
    int data_version; // of the file that first named an unknown Minecraft state, or 0

    // What a pack's definition may add.
    const char *blockstate; // if it is not named after the block
    const char *model;      // for all states, if there is no blockstate
    int numeric_id;         // in Alpha worlds, or 0
} block_t;

// A test on a block's states: for each property, a bit set of the values that fail it.
typedef struct {
    uint64_t excluded[PROPERTY_LIMIT];
    bool never; // no state passes
} state_test_t;

// The index of each property's value, for iterating over a block's states without division.
typedef struct {
    uint8_t index[PROPERTY_LIMIT];
} state_values_t;

// Checks that a text can be a property's name or value. Those go into state strings and saves, and
// must read back the same.
bool block_check_word(text_t word, cr_error *error);

// Sets the strides and the count of states. False if that is past BLOCK_STATE_LIMIT.
bool block_number_states(block_t *block);

// These give NO_INDEX for a name that the block does not have.
int block_find_property(const block_t *block, text_t name);
int block_find_value(const block_t *block, int property, text_t value);

int block_value_index(const block_t *block, state_t state, int property);
state_t block_with_value(const block_t *block, state_t state, int property, int value);

// The state's value of a property, or "" if it has none of that name.
const char *block_value(const block_t *block, state_t state, const char *property);

// Moves on to the block's next state. Zeroed values are its first.
void state_values_advance(state_values_t *values, const block_t *block);

bool state_passes(const state_test_t *test, const block_t *block, const state_values_t *values);
