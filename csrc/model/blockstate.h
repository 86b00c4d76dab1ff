// Blockstate files: which models, turned how, draw a state.
#pragma once

#include "block/block.h"
#include "model/template.h"
#include "pack/json.h"

enum { PART_LIMIT = 64 };

typedef struct {
    const char *model; // points into the JSON
    placement_t placement;
} model_part_t;

typedef struct {
    model_part_t parts[PART_LIMIT];
    int count;
} model_choice_t;

// Of a weighted list of models, the first is chosen.
bool blockstate_choose(const json_object *file, const block_t *block, state_t state,
                       model_choice_t *choice, cr_error *error);
