#include "model/model_file.h"

#include <stdlib.h>

static const json_object *load_one(model_library_t *library, const char *name, cr_error *error) {
    const int index = name_map_get(&library->by_name, text_of(name));
    if (index != MAP_ABSENT) return library->files.items[index];
    path_t path;
    if (!pack_stack_find(library->packs, "models", name, "json", &path, error)) return NULL;
    json_object *file = json_read_file(path.text, error);
    if (!file) return NULL;
    if (!array_push(&library->files, file)) {
        json_object_put(file);
        return allocated(NULL, error);
    }
    const bool filed = name_map_put(&library->by_name, text_of(name), library->files.count - 1);
    return allocated(filed ? file : NULL, error);
}

bool model_file_load(model_library_t *library, const char *name, model_file_t *model,
                     cr_error *error) {
    for (model->depth = 0; name; model->depth++) {
        if (model->depth == MODEL_DEPTH_LIMIT)
            return fail(error, CR_DAMAGED, "its parents form a cycle, or go more than %d deep",
                        MODEL_DEPTH_LIMIT);
        model->chain[model->depth] = load_one(library, name, error);
        if (!model->chain[model->depth]) return false;
        name = json_string(model->chain[model->depth], "parent");
    }
    return true;
}

void model_library_free(model_library_t *library) {
    for (int i = 0; i < library->files.count; i++) json_object_put(library->files.items[i]);
    free(library->files.items);
    name_map_free(&library->by_name);
}

json_object *model_file_inherited(const model_file_t *model, const char *key, json_type type) {
    json_object *member = NULL;
    for (int i = 0; !member && i < model->depth; i++)
        member = json_member(model->chain[i], key, type);
    return member;
}

static const char *look_up(const model_file_t *model, const char *variable) {
    const char *value = NULL;
    for (int i = 0; !value && i < model->depth; i++)
        value = json_string(json_member(model->chain[i], "textures", json_type_object), variable);
    return value;
}

const char *model_file_texture(const model_file_t *model, const char *variable) {
    for (int hops = 0; variable && hops < MODEL_DEPTH_LIMIT; hops++) {
        variable = look_up(model, variable + (variable[0] == '#'));
        if (variable && variable[0] != '#') return variable;
    }
    return NULL;
}
