// All that the packs offer for one block, from the highest pack down. A state that one blockstate
// file cannot draw falls to the next, and at last to the placeholder.
#pragma once

#include "model/blockstate.h"
#include "model/rows.h"

typedef struct {
    blockstate_t blockstate;
    int *parts; // for each option; found when it is first drawn
} wardrobe_layer_t;

typedef struct {
    model_library_t *library;
    parts_t *parts;
    const block_t *block;
    resource_name_t name; // of its blockstates
    wardrobe_layer_t layers[PACK_LIMIT + 1];
    int layer_count;
    int next_level;                  // packs below this are not yet read
    const model_file_t *plain_model; // that the definition names
} wardrobe_t;

// In all of these, false means that memory ran out. Close it even then.
bool wardrobe_open(wardrobe_t *wardrobe, model_library_t *library, parts_t *parts,
                   const block_t *block, cr_error *error);
void wardrobe_close(wardrobe_t *wardrobe);

// Sets the look's picks. A model with no elements, as a mod gives what it draws by its own code,
// lends its particle texture to the boxes of `shape`.
bool wardrobe_dress(wardrobe_t *wardrobe, const state_values_t *values, shape_t shape, look_t *look,
                    cr_error *error);

// The first model that is named for the block at all, or NULL.
bool wardrobe_first_model(wardrobe_t *wardrobe, const model_file_t **model, cr_error *error);

// Notes why a state got the placeholder, where no broken file is to blame.
bool wardrobe_explain_placeholder(wardrobe_t *wardrobe, const char *state, cr_error *error);

// Notes a fault of the block's look against the highest file, or the pack whose filter hides it.
void wardrobe_complain(const wardrobe_t *wardrobe, severity_t severity, const char *message);
