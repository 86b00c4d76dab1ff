// Between state ids and names such as minecraft:oak_stairs[facing=east,half=top].
#pragma once

#include "content/block/registry.h"

typedef struct {
    text_t key;
    text_t value;
} property_pair_t;

// A state as a save or a user spells it: in any order, and perhaps without its defaults.
typedef struct {
    text_t block;
    property_pair_t pairs[PROPERTY_LIMIT];
    int pair_count;
    bool is_final;    // the name is the registry's, so no other version's renaming applies
    int data_version; // as in block_t, which an unknown state takes it to
} state_name_t;

typedef enum {
    UNKNOWN_REFUSED, // what a user types: probably a mistake
    UNKNOWN_KEPT,    // what a save holds: it must survive, and draws as a placeholder
} unknown_policy_t;

// The parts point into the text.
bool state_split(text_t text, state_name_t *name, cr_error *error);

// Safe on any thread. Only the second suggests a name when it refuses, since that takes a look at
// every block.
bool state_resolve(registry_t *registry, const state_name_t *name, unknown_policy_t policy,
                   state_t *state, cr_error *error);
bool state_parse(registry_t *registry, text_t text, unknown_policy_t policy, state_t *state,
                 cr_error *error);

// With every property, sorted. Each part ends with a NUL, and lasts as long as the registry.
state_name_t state_spell(const registry_t *registry, state_t state);

// A state of the block, with those of the name's properties and values that the block has.
state_t state_with_properties(const block_t *block, state_t state, const state_name_t *name);

// Appends the name as it is.
void state_name_format(const state_name_t *name, buffer_t *out);

// Appends the full name, with every property, sorted.
void state_format(const registry_t *registry, state_t state, buffer_t *out);

// The same in every world that defines the block alike, whatever its id there.
uint64_t state_hash(const registry_t *registry, state_t state);
