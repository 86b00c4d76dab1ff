// The rules that give each state its light, shape, fluid and so on. The top level of each class and
// of the block is a rule for all states, and each entry of `states:` is a rule for those that pass
// its `when`. Rules apply from the base class to the block, and later ones override earlier ones.
#pragma once

#include "base/suggest.h"
#include "content/block/definition/inheritance.h"
#include "content/block/registry.h"

typedef struct rule rule_t;

typedef struct {
    rule_t *items;
    int count;
    int facing, waterlogged, level; // the properties of these names, or NO_INDEX
} rules_t;

bool rules_has_key(text_t key);
void rules_suggest_keys(suggester_t *suggester);
bool rules_read(const inheritance_t *inheritance, const block_t *block, arena_t *arena,
                rules_t *rules, cr_error *error);

// The attributes' boxes are in the arena.
bool rules_apply(const rules_t *rules, const block_t *block, const state_values_t *values,
                 arena_t *arena, state_attributes_t *attributes, cr_error *error);
