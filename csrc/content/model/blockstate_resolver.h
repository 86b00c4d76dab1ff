// All that the packs offer for one block, from the highest pack down. A state that one blockstate
// file cannot draw falls to the next, and at last to the placeholder.
#pragma once

#include "content/model/blockstate.h"
#include "content/model/face_lists.h"

typedef struct {
    blockstate_t blockstate;
    int *parts; // for each option; found when it is first drawn
} resolver_layer_t;

typedef struct {
    model_library_t *library;
    parts_t *parts;
    const block_t *block;
    resource_name_t name; // of its blockstates
    resolver_layer_t layers[PACK_LIMIT + 1];
    int layer_count;
    int next_level;                  // packs below this are not yet read
    const model_file_t *plain_model; // that the definition names
} blockstate_resolver_t;

// In all of these, false means that memory ran out. Close it even then.
bool resolver_open(blockstate_resolver_t *resolver, model_library_t *library, parts_t *parts,
                   const block_t *block, cr_error *error);
void resolver_close(blockstate_resolver_t *resolver);

// Sets the look's picks. A model with no elements, as a mod gives what it draws by its own code,
// lends its particle texture to the boxes of `shape`.
bool resolver_pick_models(blockstate_resolver_t *resolver, const state_values_t *values,
                          shape_t shape, baked_model_t *look, cr_error *error);

// The first model that is named for the block at all, or NULL.
bool resolver_first_model(blockstate_resolver_t *resolver, const model_file_t **model,
                          cr_error *error);

// Notes why a state got the placeholder, where no broken file is to blame.
bool resolver_explain_placeholder(blockstate_resolver_t *resolver, const char *state,
                                  cr_error *error);

// Notes a fault of the block's look against the highest file, or the pack whose filter hides it.
void resolver_report(const blockstate_resolver_t *resolver, severity_t severity,
                     const char *message);
