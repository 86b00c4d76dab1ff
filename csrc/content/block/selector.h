// Matches states against patterns, such as "*_ore" or "oak_stairs[half=top]". Each state is tested
// on first use and the result cached, since loading a chunk may add states that were unknown
// before.
#pragma once

#include "content/block/state_name.h"
#include "craton/arrays.h"

typedef enum { MATCH_UNTESTED, MATCH_NO, MATCH_YES } match_t;

typedef struct {
    registry_t *registry;
    uint8_t matches[STATE_LIMIT];
    arena_t names;
    int count;
    state_name_t patterns[]; // each block has its namespace, and ends with a NUL
} selector_t;

// The selection must outlive the selector. selector_create also fails if a pattern matches no
// state.
selector_t *selector_create(registry_t *registry, const cr_selection *selection, cr_error *error);
selector_t *selector_parse(registry_t *registry, const cr_selection *selection, cr_error *error);
void selector_destroy(selector_t *selector);

// The index of a pattern that no state of the registry matches, or NO_INDEX.
int selector_first_unmatched(const selector_t *selector);

match_t selector_test(const selector_t *selector, state_t state);

static inline bool selector_has(selector_t *selector, state_t state) {
    if (selector->matches[state] == MATCH_UNTESTED)
        selector->matches[state] = selector_test(selector, state);
    return selector->matches[state] == MATCH_YES;
}

// Fills in the result for every state id.
bool select_states(registry_t *registry, const cr_selection *selection, bool selected[STATE_LIMIT],
                   cr_error *error);

// state_passes for one state of the block.
bool block_state_passes(const block_t *block, state_t state, const state_test_t *test);
