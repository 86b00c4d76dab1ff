// Chooses the models that draw each state of one block, from all the packs' blockstate files.
#pragma once

#include "content/model/blockstate.h"
#include "content/model/face_lists.h"

// One pack's blockstate file for the block.
typedef struct {
    blockstate_t blockstate;
    int *parts; // for each option, baked when a state first uses it
} resolver_layer_t;

typedef struct {
    model_library_t *library;
    parts_t *parts;
    const block_t *block;
    resource_name_t name; // of its blockstates
    resolver_layer_t layers[PACK_LIMIT + 1];
    int layer_count;
    resolver_layer_t
        entity_layer; // with no cases, unless Minecraft draws part of the block in code
    int next_level;   // packs below this are not yet read
    const model_file_t *plain_model; // the one that the block's definition names, or NULL
} blockstate_resolver_t;

// In all of these, false means that memory ran out. Close the resolver even then.
bool resolver_open(blockstate_resolver_t *resolver, model_library_t *library, parts_t *parts,
                   const block_t *block, cr_error *error);
void resolver_close(blockstate_resolver_t *resolver);

// Fills in the baked model's parts for one state. `shape` is the state's outline, for a fallback.
bool resolver_pick_models(blockstate_resolver_t *resolver, const state_values_t *values,
                          shape_t shape, baked_model_t *baked, cr_error *error);

// The first model that anything names for the block, or NULL.
bool resolver_first_model(blockstate_resolver_t *resolver, const model_file_t **model,
                          cr_error *error);

// Reports why a state got the placeholder, when no broken file is the cause.
bool resolver_explain_placeholder(blockstate_resolver_t *resolver, const char *state,
                                  cr_error *error);

// Reports a problem with the block's models. It names the highest pack's file, or else the pack
// whose filter hides that file.
void resolver_report(const blockstate_resolver_t *resolver, severity_t severity,
                     const char *message);
