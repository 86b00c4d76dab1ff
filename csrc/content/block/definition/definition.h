// Expands one block's YAML into its states. docs/blocks.md describes the keys.
#pragma once

#include "content/block/definition/inheritance.h"
#include "content/block/registry.h"

// The state that is kept from loading one definition to the next.
typedef struct {
    registry_t *registry;
    findings_t *findings;
    classes_t classes;
    map_t plain_members; // class -> a block that adds nothing to it, whose states others copy
    int wasted_states;   // computed for blocks that then failed to load
    arena_t scratch;
} block_loader_t;

// On failure no block is added.
bool definition_load(block_loader_t *loader, const char *name, yml_t definition, cr_error *error);
