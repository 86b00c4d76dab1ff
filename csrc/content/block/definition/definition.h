// Expands one block's YAML into its states. docs/blocks.md describes the keys.
#pragma once

#include "content/block/definition/inheritance.h"
#include "content/block/registry.h"

// What loading keeps from one definition to the next.
typedef struct {
    registry_t *registry;
    findings_t *findings;
    classes_t classes;
    map_t plain_members; // for a class, a block that has just its facts, and that others can copy
    int wasted_states;   // that were worked out for blocks which were then refused
    arena_t scratch;
} definer_t;

// On failure no block is added.
bool definition_load(definer_t *definer, const char *name, yml_t definition, cr_error *error);
