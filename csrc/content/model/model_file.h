// Model files, each joined to its parent. A file that is broken, or whose ancestry is, gives way to
// the one of the same name in a lower pack.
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
    enum { MODEL_UNREAD, MODEL_READING, MODEL_SOUND, MODEL_UNUSABLE } status;
};

// All zeros, but for `packs`, is empty.
typedef struct {
    const pack_stack_t *packs;
    ARRAY_OF(model_file_t *) files;
    name_map_t by_name;
    model_file_t *reading[MODEL_DEPTH_LIMIT]; // each is the parent of the one before
    int reading_count;
    const model_file_t *culprit; // of the cycle that is being unwound
    arena_t arena;
} model_library_t;

// Finds the model that an object of `file`, in the pack `from`, names under `key`. If there is none
// to use, the reason is noted and `*model` is NULL. False only if memory ran out.
bool model_library_follow(model_library_t *library, const pack_t *from, const json_file_t *file,
                          const json_object *object, const char *key, const model_file_t **model,
                          cr_error *error);

// The same by today's name, and with nothing noted if no pack has it.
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
} texture_use_t;

texture_use_t model_file_texture(const model_file_t *model, const char *variable);

// Today's name for the texture of a use that has an owner. If no pack has it, the reason is noted.
bool texture_use_find(texture_use_t use, const pack_stack_t *packs, resource_name_t *name);
