// Loading a model loads its parent first, recursively, and `reading` is that stack. A model that is
// met again while it is on the stack closes a cycle. One file of the cycle is then chosen as the
// culprit, the stack unwinds to it, and it alone is rejected. The files above it go back to unread,
// since they may be valid once a lower pack's file has replaced the culprit.
#include "content/model/model_file.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// Chooses the culprit among the files on the stack from `first` on. It is the one from the highest
// pack, since the others were valid without it.
static void choose_culprit(model_library_t *library, int first) {
    library->culprit = library->reading[first];
    for (int i = first; i < library->reading_count; i++)
        if (library->reading[i]->resource.level > library->culprit->resource.level)
            library->culprit = library->reading[i];
}

// A "builtin/" parent is not a file: it asks Minecraft to draw the model in code.
static bool has_parent_file(const json_object *root) {
    const char *parent = json_string(root, "parent");
    return parent && parent[0] && !strstr(parent, "builtin/");
}

static bool load_parent(model_library_t *library, model_file_t *model, cr_error *error) {
    const json_file_t *json = &model->json;
    assert(library->reading_count < MODEL_DEPTH_LIMIT);
    library->reading[library->reading_count++] = model;
    const bool ok = model_library_get_referenced(library, model->resource.pack, json, json->root,
                                                 "parent", &model->parent, error);
    library->reading_count--;
    if (!ok) return false;
    model->depth = model->parent ? model->parent->depth + 1 : 0;
    if (library->culprit != model && model->depth < MODEL_DEPTH_LIMIT) return true;
    library->culprit = NULL;
    return json_fail(json, json->root, "parent", error,
                     "its parents form a cycle, or go past the limit of %d deep",
                     MODEL_DEPTH_LIMIT);
}

static bool read_file(model_library_t *library, model_file_t *model, cr_error *error) {
    json_file_t *json = &model->json;
    model->parent = NULL;
    model->depth = 0;
    if (!json_open(json, &model->resource.pack->source, model->resource.file, error)) return false;
    if (!elements_read(json, &library->arena, &model->faces, error)) return false;
    json_expect(json, json->root, "parent", json_type_string);
    json_expect(json, json->root, "textures", json_type_object);
    if (json_string(json->root, "loader"))
        json_warn(json, json->root, "loader", "the model loader '%.80s' is unsupported",
                  json_string(json->root, "loader"));
    if (!has_parent_file(json->root)) return true;
    return load_parent(library, model, error);
}

// Packs have models with no elements for what Minecraft draws as entities, such as chests. Those
// must not replace a real model from a lower pack.
static bool is_worth_using(const model_library_t *library, const model_file_t *model,
                           const char *name) {
    if (model->faces.items || model->parent) return true;
    return !has_parent_file(model->json.root) &&
           !pack_stack_find_below(library->packs, RESOURCE_MODEL, name, model->resource.level).pack;
}

static bool read_first_valid(model_library_t *library, model_file_t *model, const char *name,
                             cr_error *error) {
    model->status = MODEL_READING;
    FOR_EACH_RESOURCE(resource, library->packs, RESOURCE_MODEL, name) {
        model->resource = resource;
        const bool is_read = read_file(library, model, error);
        if (is_read && !library->culprit && is_worth_using(library, model, name)) {
            model->status = MODEL_VALID;
            return true;
        }
        json_close(&model->json);
        if (!is_read && !resource_reject(resource, error)) return false;
        if (library->culprit) break; // this file may be valid once the culprit is rejected
    }
    model->status = library->culprit ? MODEL_UNREAD : MODEL_UNUSABLE;
    return true;
}

static model_file_t *find_or_add_entry(model_library_t *library, const char *name) {
    const int index = name_map_get(&library->by_name, text_of(name));
    if (index != MAP_ABSENT) return library->files.items[index];
    model_file_t *model = arena_zeroed(&library->arena, sizeof *model);
    if (!model || !array_reserve(&library->files, 1)) return NULL;
    model->id = library->files.count;
    library->files.items[library->files.count++] = model;
    return name_map_put(&library->by_name, text_of(name), model->id) ? model : NULL;
}

bool model_library_get(model_library_t *library, const char *name, const model_file_t **model,
                       cr_error *error) {
    *model = NULL;
    model_file_t *entry = find_or_add_entry(library, name);
    if (!entry) return fail_no_memory(error);
    for (int i = 0; entry->status == MODEL_READING && i < library->reading_count; i++)
        if (library->reading[i] == entry) choose_culprit(library, i);
    if (entry->status == MODEL_UNREAD) {
        if (library->reading_count == MODEL_DEPTH_LIMIT) choose_culprit(library, 0);
        else if (!read_first_valid(library, entry, name, error)) return false;
    }
    if (entry->status == MODEL_VALID) *model = entry;
    return true;
}

bool model_library_get_referenced(model_library_t *library, const pack_t *from,
                                  const json_file_t *file, const json_object *object,
                                  const char *key, const model_file_t **model, cr_error *error) {
    *model = NULL;
    resource_name_t name;
    path_t storage;
    const char *written = json_string(object, key);
    const char *full_name =
        strcmp(key, "parent") ? pack_full_model_name(from, written, &storage) : written;
    if (!pack_stack_resolve(library->packs, from, RESOURCE_MODEL, full_name, &name, error)) {
        json_report_error(file, object, key, error);
        return true;
    }
    if (!model_library_get(library, name.text, model, error)) return false;
    if (!*model && !pack_stack_find(library->packs, RESOURCE_MODEL, name.text).pack)
        json_warn(file, object, key, "no pack has the model '%s'", written);
    return true;
}

void model_library_free(model_library_t *library) {
    for (int i = 0; i < library->files.count; i++) json_close(&library->files.items[i]->json);
    free(library->files.items);
    name_map_free(&library->by_name);
    arena_free(&library->arena);
}

const model_file_t *model_file_shape(const model_file_t *model) {
    while (model && !model->faces.items) model = model->parent;
    return model;
}

const json_object *model_file_owner(const model_file_t *model, const char *key) {
    while (model && !json_any(model->json.root, key)) model = model->parent;
    return model ? model->json.root : NULL;
}

// A texture is a name, or an object with the name under `sprite`.
static texture_ref_t look_up(const model_file_t *model, const char *variable) {
    for (; model; model = model->parent) {
        const json_object *textures = json_any(model->json.root, "textures");
        const json_object *object = json_member(textures, variable, json_type_object);
        const char *name = object ? json_string(object, "sprite") : json_string(textures, variable);
        if (name)
            return (texture_ref_t){model, variable, name,
                                   json_flag(object, "force_translucent", false)};
    }
    return (texture_ref_t){.variable = variable};
}

bool texture_ref_resolve(texture_ref_t ref, const pack_stack_t *packs, resource_name_t *name) {
    const json_file_t *file = &ref.owner->json;
    const json_object *textures = json_any(file->root, "textures");
    cr_error problem;
    if (!pack_stack_resolve(packs, ref.owner->resource.pack, RESOURCE_TEXTURE, ref.name, name,
                            &problem)) {
        json_report_error(file, textures, ref.variable, &problem);
        return false;
    }
    sprite_origin_t origin;
    if (pack_stack_find_sprite(packs, name->text, &origin)) return true;
    json_warn(file, textures, ref.variable, "no pack has the texture '%s'", ref.name);
    return false;
}

texture_ref_t model_file_texture(const model_file_t *model, const char *variable) {
    bool force_translucent = false;
    for (int hops = 0; hops < MODEL_DEPTH_LIMIT; hops++) {
        texture_ref_t ref = look_up(model, variable);
        ref.force_translucent = force_translucent |= ref.force_translucent;
        if (!ref.owner || ref.name[0] != '#') return ref;
        variable = ref.name + 1;
    }
    return (texture_ref_t){.variable = variable};
}
