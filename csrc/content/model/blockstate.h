// A blockstate file, read for one block: which models, turned how, draw each of its states.
#pragma once

#include "content/block/block.h"
#include "content/model/geometry.h"
#include "content/pack/json.h"
#include "content/pack/stack.h"

enum { CASE_LIMIT = 4096, OPTION_LIMIT = 256, FILE_OPTION_LIMIT = 8192 };

// One of a weighted list of models.
typedef struct {
    const json_object *source; // which has a `model`
    placement_t placement;
    int weight;
} option_t;

// A variant, or a case of a multipart.
typedef struct {
    int condition;
    int first_option, option_count;
} case_t;

typedef struct {
    resource_t resource;
    json_file_t file;
    bool is_multipart;
    bool is_foreign; // it tests a property or a value that the block lacks
    ARRAY_OF(struct condition) conditions;
    ARRAY_OF(case_t) cases;
    ARRAY_OF(option_t) options;
} blockstate_t;

// A file in Forge's format has no cases. A block that is all zeros stands for none, and every test
// is then foreign without a word. Free it even if this fails.
bool blockstate_read(blockstate_t *blockstate, resource_t resource, const block_t *block,
                     cr_error *error);
void blockstate_free(blockstate_t *blockstate);

// The first case from `from` on that holds for a state, or NO_INDEX.
int blockstate_next_case(const blockstate_t *blockstate, const state_values_t *values, int from);
