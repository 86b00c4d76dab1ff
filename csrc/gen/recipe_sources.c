#include "gen/recipe_sources.h"

#include <stdlib.h>

enum { FILE_SIZE_LIMIT = 256 * 1024 };

typedef struct {
    yml_file_t files[SETTING_LAYER_LIMIT];
    setting_t root;
} documents_t;

static bool add_text(documents_t *documents, const char *name, text_t text, cr_error *error) {
    setting_t *root = &documents->root;
    if (root->count == SETTING_LAYER_LIMIT)
        return fail(error, CR_BAD_ARGUMENT, "%s: the packs have too many generator.yml files",
                    name);
    if (!yml_parse(&documents->files[root->count], name, text, &root->layers[root->count], error))
        return false;
    root->count++;
    return true;
}

// data/<namespace>/generator.yml, perhaps in a wrapper folder.
static bool is_settings_file(const char *path) {
    text_t rest = text_of(path);
    if (!text_take_suffix(&rest, "/generator.yml")) return false;
    while (rest.length > 0 && rest.data[rest.length - 1] != '/') rest.length--;
    return text_equals(rest, "data/") || text_take_suffix(&rest, "/data/");
}

static bool add_pack(documents_t *documents, const pack_source_t *source, cr_error *error) {
    buffer_t text = {0};
    bool ok = true;
    for (int file = 0; ok && file < source->files.count; file++)
        if (is_settings_file(source->files.items[file].path))
            ok = source_read(source, file, FILE_SIZE_LIMIT, &text, error) &&
                 add_text(documents, source_path(source, file).text,
                          (text_t){(char *)text.data, text.size}, error);
    buffer_free(&text);
    return ok;
}

// A saved world has all its settings, so that it depends on neither packs nor this release's data.
static bool gather(const generator_def_t *def, documents_t *documents, cr_error *error) {
    if (def->is_saved) return add_text(documents, "its generator's settings", def->settings, error);
    if (!yml_open(&documents->files[0],
                  path_format("%s/data/generator.yml", def->packs->assets.text).text,
                  &documents->root.layers[0], error))
        return false;
    documents->root.count = 1;
    for (int level = LEVEL_BUILT_IN + 1; level < def->packs->count; level++)
        if (!add_pack(documents, &def->packs->packs[level].source, error)) return false;
    return def->settings.length == 0 || add_text(documents, "settings", def->settings, error);
}

// Each layer may be within the limits, and their sum not. That must show now, not when the world
// is next opened.
static bool check_reopens(const buffer_t *json, cr_error *error) {
    yml_file_t file;
    yml_t root;
    if (!yml_parse(&file, "the merged settings", (text_t){(char *)json->data, json->size}, &root,
                   error))
        return false;
    yml_close(&file);
    return true;
}

bool recipe_load(const generator_def_t *def, arena_t *arena, recipe_t *recipe, buffer_t *json,
                 cr_error *error) {
    documents_t *documents = allocated(malloc(sizeof *documents), error);
    if (!documents) return false;
    documents->root = (setting_t){0};
    // A block from a pack that is now missing is still generated, under its own name.
    const schema_reader_t reader = {&documents->root, def->registry,
                                    def->is_saved ? UNKNOWN_KEPT : UNKNOWN_REFUSED, arena};
    bool ok = gather(def, documents, error) && recipe_read(&reader, recipe, error);
    if (ok) setting_write(&documents->root, json);
    ok = ok && (buffer_string(json) || fail_no_memory(error)) &&
         (documents->root.count == 1 || check_reopens(json, error));
    for (int i = 0; i < documents->root.count; i++) yml_close(&documents->files[i]);
    free(documents);
    return ok;
}
