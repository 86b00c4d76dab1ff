// Model JSON files, with their parents and texture variables resolved.
#pragma once

#include "base/map.h"
#include "pack/json.h"
#include "pack/stack.h"

enum { MODEL_DEPTH_LIMIT = 32 };

// Parsed files, kept while baking because many models share parents.
typedef struct {
    const pack_stack_t *packs;
    ARRAY_OF(json_object *) files;
    name_map_t by_name;
} model_library_t;

// A model and its ancestors, nearest first.
typedef struct {
    const json_object *chain[MODEL_DEPTH_LIMIT];
    int depth;
} model_file_t;

bool model_file_load(model_library_t *library, const char *name, model_file_t *model,
                     cr_error *error);
void model_library_free(model_library_t *library);

// The member from the nearest file that has it, or NULL.
json_object *model_file_inherited(const model_file_t *model, const char *key, json_type type);

// Follows a variable such as "#side" to a texture's name, or gives NULL.
const char *model_file_texture(const model_file_t *model, const char *variable);
