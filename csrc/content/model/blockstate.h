// A blockstate file, parsed for one block: which models, in which rotations, draw each state.
#pragma once

#include "content/block/block.h"
#include "content/model/geometry.h"
#include "content/pack/json.h"
#include "content/pack/stack.h"

enum { CASE_LIMIT = 4096, OPTION_LIMIT = 256, FILE_OPTION_LIMIT = 8192 };

// One entry of a weighted list of models.
typedef struct {
    const json_object *source; // the JSON object with its `model`
    model_rotation_t rotation;
    int weight;
} weighted_model_t;

// A variant, or a case of a multipart: a condition, and the models to choose from when it holds.
typedef struct {
    int condition;
    int first_option, option_count;
} blockstate_case_t;

typedef struct {
    resource_t resource;
    json_file_t file;
    int variant_count;       // the variants are the first cases, and the multipart's follow
    bool has_multipart;      // it draws the states that no variant matches
    bool has_unknown_values; // it tests a property or a value that the block lacks
    bool multipart_has_unknown_values;
    ARRAY_OF(struct condition) conditions;
    ARRAY_OF(blockstate_case_t) cases;
    ARRAY_OF(weighted_model_t) options;
} blockstate_t;

// A file in Forge's format gives no cases. With a zeroed block, the file is only checked: no test
// matches, and none is warned about. Free the result even if this fails.
bool blockstate_read(blockstate_t *blockstate, resource_t resource, const block_t *block,
                     cr_error *error);
void blockstate_free(blockstate_t *blockstate);

// The first case at or after `from` whose condition a state meets, or NO_INDEX.
int blockstate_next_case(const blockstate_t *blockstate, const state_values_t *values, int from);
