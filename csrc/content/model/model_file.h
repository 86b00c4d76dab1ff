// Model files, loaded on demand and linked to their parents. If a file or one of its ancestors is
// broken, the file of the same name in a lower pack is used instead.
#pragma once

#include "content/model/elements.h"
#include "content/pack/stack.h"

enum { MODEL_DEPTH_LIMIT = 32 };

typedef struct model_file model_file_t;

struct model_file {
    resource_t resource;
    json_file_t json;
    model_faces_t faces;
    const model_file_t *parent;
    int id;    // unique in its library
    int depth; // the count of its ancestors
    enum { MODEL_UNREAD, MODEL_READING, MODEL_VALID, MODEL_UNUSABLE } status;
};

// The models loaded so far. Start with only `packs` set.
typedef struct {
    const pack_stack_t *packs;
    ARRAY_OF(model_file_t *) files;
    name_map_t by_name;
    model_file_t *reading[MODEL_DEPTH_LIMIT]; // each is the parent of the one before
    int reading_count;
    const model_file_t *culprit; // the file to reject for a cycle, until the stack unwinds to it
    arena_t arena;
} model_library_t;

// Loads the model that `object`, in a file of the pack `from`, names under `key`. If there is no
// usable one, the reason is reported and `*model` is NULL. False only if memory ran out.
bool model_library_get_referenced(model_library_t *library, const pack_t *from,
                                  const json_file_t *file, const json_object *object,
                                  const char *key, const model_file_t **model, cr_error *error);

// The same for a full, current name. It reports nothing if no pack has the model.
bool model_library_get(model_library_t *library, const char *name, const model_file_t **model,
                       cr_error *error);
void model_library_free(model_library_t *library);

// The nearest of the model and its ancestors that has elements, or NULL.
const model_file_t *model_file_shape(const model_file_t *model);

// The root of the nearest file that has the key, or NULL.
const json_object *model_file_owner(const model_file_t *model, const char *key);

// Where a chain of texture variables ends.
typedef struct {
    const model_file_t *owner; // NULL if it leads to no texture
    const char *variable;      // the last in the chain
    const char *name;
    bool force_translucent;
} texture_ref_t;

texture_ref_t model_file_texture(const model_file_t *model, const char *variable);

// Resolves the name of a texture that has an owner. If no pack has it, the reason is reported.
bool texture_ref_resolve(texture_ref_t ref, const pack_stack_t *packs, resource_name_t *name);
