#include "gen/settings/sources.h"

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

typedef struct {
    pack_entry_t entry;
    int index;
} settings_file_t;

typedef ARRAY_OF(settings_file_t) settings_files_t;

// data/<namespace>/generator.yml, at the pack's top or in an overlay that applies.
static bool find_files(const pack_stack_t *stack, int level, settings_files_t *found) {
    const pack_t *pack = &stack->packs[level];
    for (int index = 0; index < pack->source.files.count; index++) {
        text_t key = text_of(pack->source.files.items[index].key);
        if (!text_take_suffix(&key, "/generator.yml")) continue;
        const settings_file_t file = {pack_identify(pack, &stack->renames, index), index};
        key = text_of(file.entry.key ? file.entry.key : "");
        const bool is_in_place = text_take_prefix(&key, "data/") &&
                                 text_take_suffix(&key, "/generator.yml") &&
                                 !text_contains(key, '/');
        if (is_in_place && !array_push(found, file)) return false;
    }
    return true;
}

// Sorts by name. Among files with the same name, the one from the highest overlay comes first, and
// is the one used.
static int compare_files(const void *a, const void *b) {
    const settings_file_t *first = a;
    const settings_file_t *second = b;
    const int by_name = strcmp(first->entry.key, second->entry.key);
    const int by_overlay = second->entry.overlay - first->entry.overlay;
    return by_name ? by_name : by_overlay ? by_overlay : first->index - second->index;
}

static bool add_pack(documents_t *documents, const pack_stack_t *stack, int level,
                     cr_error *error) {
    const pack_source_t *source = &stack->packs[level].source;
    settings_files_t found = {0};
    buffer_t text = {0};
    bool ok = find_files(stack, level, &found);
    if (!ok) ok = fail_no_memory(error);
    if (found.count > 1)
        qsort(found.items, (size_t)found.count, sizeof *found.items, compare_files);
    for (int i = 0; ok && i < found.count; i++) {
        const settings_file_t *file = &found.items[i];
        if (i > 0 && !strcmp(file->entry.key, file[-1].entry.key)) continue;
        ok = source_read(source, file->index, FILE_SIZE_LIMIT, &text, error);
        if (!ok) break;
        ok = add_text(documents, source_path(source, file->index).text,
                      (text_t){(char *)text.data, text.size}, error);
    }
    buffer_free(&text);
    free(found.items);
    return ok;
}

// Collects the layers: the built-in file, each pack's, and the caller's. A saved world has only
// one, with all of its settings, so that it depends neither on packs nor on this release's data.
static bool gather(const generator_def_t *def, documents_t *documents, cr_error *error) {
    if (def->is_saved) return add_text(documents, "its generator's settings", def->settings, error);
    if (!yml_open(&documents->files[0],
                  path_format("%s/data/generator.yml", def->packs->assets.text).text,
                  &documents->root.layers[0], error))
        return false;
    documents->root.count = 1;
    for (int level = LEVEL_BUILT_IN + 1; level < def->packs->count; level++)
        if (!add_pack(documents, def->packs, level, error)) return false;
    if (def->settings.length == 0) return true;
    return add_text(documents, "settings", def->settings, error);
}

// Each layer may be within the parser's limits while the merged settings are not. That must fail
// now, not when the world is next opened.
static bool check_reopens(const buffer_t *json, cr_error *error) {
    yml_file_t file;
    yml_t root;
    if (!yml_parse(&file, "the merged settings", (text_t){(char *)json->data, json->size}, &root,
                   error))
        return false;
    yml_close(&file);
    return true;
}

// Warns of unread keys, and of nulls that remove nothing. Only the top two levels are checked:
// deeper down, null is a valid way to say "none".
static void warn_of_ignored_settings(const documents_t *documents, findings_t *findings) {
    const setting_t *root = &documents->root;
    for (int i = 1; i < root->count; i++)
        yml_warn_of_second_document(&documents->files[i], findings);
    setting_warn_of_unused_nulls(root, findings);
    for (int i = 0; root->count > 1 && i < yml_count(root->layers[0]); i++) {
        const setting_t section = setting_child(root, yml_text(yml_key(root->layers[0], i)).data);
        setting_warn_of_unused_nulls(&section, findings);
    }
}

static bool read_and_merge(const generator_def_t *def, documents_t *documents, arena_t *arena,
                           gen_settings_t *settings, buffer_t *json, cr_error *error) {
    // A block from a pack that is now missing is still generated, under its own name.
    const schema_reader_t reader = {&documents->root, def->registry,
                                    def->is_saved ? UNKNOWN_KEPT : UNKNOWN_REFUSED, arena};
    if (!gather(def, documents, error)) return false;
    if (!gen_settings_read(&reader, settings, error)) return false;
    warn_of_ignored_settings(documents, def->findings);
    setting_write(&documents->root, json);
    if (!buffer_string(json)) return fail_no_memory(error);
    if (documents->root.count == 1) return true;
    return check_reopens(json, error);
}

bool gen_settings_load(const generator_def_t *def, arena_t *arena, gen_settings_t *settings,
                       buffer_t *json, cr_error *error) {
    documents_t *documents = allocated(malloc(sizeof *documents), error);
    if (!documents) return false;
    documents->root = (setting_t){0};
    const bool ok = read_and_merge(def, documents, arena, settings, json, error);
    for (int i = 0; i < documents->root.count; i++) yml_close(&documents->files[i]);
    free(documents);
    return ok;
}
