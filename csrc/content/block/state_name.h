// Converts between state ids and names such as minecraft:oak_stairs[facing=east,half=top].
#pragma once

#include "content/block/registry.h"

typedef struct {
    text_t key;
    text_t value;
} property_pair_t;

// A state as a save or a user writes it. Properties may be in any order, and defaults left out.
typedef struct {
    text_t block;
    property_pair_t pairs[PROPERTY_LIMIT];
    int pair_count;
    bool is_final;    // the name is the registry's, so no other version's renaming applies
    int data_version; // copied to the block_t of an unknown state
} state_name_t;

typedef enum {
    UNKNOWN_REFUSED, // what a user types: probably a mistake
    UNKNOWN_KEPT,    // what a save holds: it must survive, and draws as a placeholder
} unknown_policy_t;

// The parts point into the text.
bool state_split(text_t text, state_name_t *name, cr_error *error);

// Both are safe on any thread. Only state_parse suggests a name when it fails, since that means
// searching every block.
bool state_resolve(registry_t *registry, const state_name_t *name, unknown_policy_t policy,
                   state_t *state, cr_error *error);
bool state_parse(registry_t *registry, text_t text, unknown_policy_t policy, state_t *state,
                 cr_error *error);

// A state's name, with every property, sorted. Each part ends with a NUL, and lasts as long as the
// registry.
state_name_t state_name_of(const registry_t *registry, state_t state);

// Applies those of the name's properties that the block has to one of its states.
state_t state_with_properties(const block_t *block, state_t state, const state_name_t *name);

// Appends the name as it is.
void state_name_format(const state_name_t *name, buffer_t *out);

// Appends the full name, with every property, sorted.
void state_format(const registry_t *registry, state_t state, buffer_t *out);

// Appends those of all of a block's states, with a newline between them.
void block_format_states(const block_t *block, buffer_t *out);

// A hash that is equal in every world that defines the block alike, whatever the state's id there.
uint64_t state_hash(const registry_t *registry, state_t state);
