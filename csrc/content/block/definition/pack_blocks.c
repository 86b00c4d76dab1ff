#include "content/block/definition/pack_blocks.h"

#include <stdlib.h>
#include <string.h>

#include "content/block/definition/inference.h"

enum { DEFINITION_SIZE_LIMIT = 256 * 1024, TREE_BYTES_PER_CHARACTER = 64 };

typedef struct {
    block_loader_t *loader;
    const pack_stack_t *packs;
    yml_t hints;        // data/inference.yml
    name_map_t claimed; // blockstates that a definition names as its own
    buffer_t text;
} reader_t;

// Whether a blockstate with no definition should become a block. One in Minecraft's namespace does
// not if it is from before 1.13, has been renamed since, or is for an item frame, which is an
// entity.
static bool may_be_new_block(const reader_t *reader, const pack_t *pack, const char *name) {
    text_t path = text_of(name);
    if (name_map_get(&reader->loader->registry->block_by_name, path) != MAP_ABSENT) return false;
    if (text_contains(path, ' ')) return false;
    if (!text_take_prefix(&path, "minecraft:")) return true;
    if (pack->is_legacy || text_take_suffix(&path, "item_frame")) return false;
    resource_name_t current;
    return !resource_renamed(&reader->packs->renames, RESOURCE_BLOCKSTATE, name, &current);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static bool list_names(const reader_t *reader, resource_kind_t kind, name_list_t *names) {
    for (int level = LEVEL_BUILT_IN + 1; level < reader->packs->count; level++) {
        const pack_t *pack = &reader->packs->packs[level];
        for (int i = 0; i < pack->by_name[kind].entries.count; i++) {
            const char *name = pack->by_name[kind].entries.items[i].name.data;
            if (kind != RESOURCE_DEFINITION && !may_be_new_block(reader, pack, name)) continue;
            if (!array_push(names, name)) return false;
        }
    }
    return true;
}

static bool read_text(reader_t *reader, resource_kind_t kind, resource_t file, const char *name,
                      cr_error *error) {
    reader->text.size = 0;
    if (kind == RESOURCE_BLOCKSTATE)
        return infer_definition(file, name, reader->hints, &reader->loader->classes, &reader->text,
                                error);
    return source_read(&file.pack->source, file.file, DEFINITION_SIZE_LIMIT, &reader->text, error);
}

static bool parse(reader_t *reader, resource_t file, yml_file_t *yml, yml_t *root,
                  cr_error *error) {
    const text_t text = buffer_text(&reader->text);
    const int64_t tree_size = (int64_t)text.length * TREE_BYTES_PER_CHARACTER;
    if (!source_charge(&file.pack->source, file.file, COST_PARSED, tree_size, error)) return false;
    return yml_parse(yml, resource_path(file).text, text, root, error);
}

static bool define_from(reader_t *reader, resource_kind_t kind, resource_t file, const char *name,
                        cr_error *error) {
    yml_file_t yml;
    yml_t root;
    if (!read_text(reader, kind, file, name, error)) return false;
    if (kind == RESOURCE_BLOCKSTATE && reader->text.size == 0) return true;
    if (!parse(reader, file, &yml, &root, error)) return false;
    yml_warn_of_second_document(&yml, reader->loader->findings);
    const bool ok = definition_load(reader->loader, name, root, error);
    yml_close(&yml);
    return ok;
}

// If the highest pack's file is of no use, the next one's is tried.
static bool define(reader_t *reader, const char *name, cr_error *error) {
    const bool has_yaml = pack_stack_find(reader->packs, RESOURCE_DEFINITION, name).pack;
    const resource_kind_t kind = has_yaml ? RESOURCE_DEFINITION : RESOURCE_BLOCKSTATE;
    if (!has_yaml && name_map_get(&reader->claimed, text_of(name)) != MAP_ABSENT) return true;
    FOR_EACH_RESOURCE(file, reader->packs, kind, name) {
        if (define_from(reader, kind, file, name, error)) return true;
        if (!resource_reject(file, error)) return false;
    }
    return true;
}

// Records the blockstate that a definition names, so that no second block is inferred from it.
// Errors are reported later, when the block is defined. False only if memory ran out.
static bool record_claim(reader_t *reader, const char *name) {
    const resource_t file = pack_stack_find(reader->packs, RESOURCE_DEFINITION, name);
    cr_error problem;
    if (!read_text(reader, RESOURCE_DEFINITION, file, name, &problem))
        return is_tolerable(&problem);
    yml_file_t yml;
    yml_t root;
    if (!parse(reader, file, &yml, &root, &problem)) return is_tolerable(&problem);
    const char *written = yml_text(yml_find(root, "blockstate")).data;
    resource_name_t claim;
    bool ok = true;
    if (pack_stack_resolve_defined(reader->packs, RESOURCE_BLOCKSTATE, written, &claim, &problem))
        ok = name_map_put(&reader->claimed, text_of(claim.text), 0);
    yml_close(&yml);
    return ok;
}

// Blocks are defined in the order of their names, so their ids do not depend on the packs' order.
static bool define_all(reader_t *reader, name_list_t *names, cr_error *error) {
    if (!list_names(reader, RESOURCE_DEFINITION, names)) return fail_no_memory(error);
    for (int i = 0; i < names->count; i++)
        if (!record_claim(reader, names->items[i])) return fail_no_memory(error);
    if (!list_names(reader, RESOURCE_BLOCKSTATE, names)) return fail_no_memory(error);
    if (names->count) qsort(names->items, (size_t)names->count, sizeof(char *), compare_names);
    for (int i = 0; i < names->count; i++) {
        const bool is_repeat = i > 0 && !strcmp(names->items[i], names->items[i - 1]);
        if (is_repeat) continue;
        if (!define(reader, names->items[i], error)) return false;
    }
    return true;
}

bool pack_blocks_load(block_loader_t *loader, const pack_stack_t *packs, cr_error *error) {
    if (packs->count == LEVEL_BUILT_IN + 1) return true;
    reader_t reader = {.loader = loader, .packs = packs};
    yml_file_t hints;
    if (!yml_open(&hints, path_format("%s/data/inference.yml", packs->assets.text).text,
                  &reader.hints, error))
        return false;
    name_list_t names = {0};
    const bool ok = define_all(&reader, &names, error);
    free(names.items);
    name_map_free(&reader.claimed);
    buffer_free(&reader.text);
    yml_close(&hints);
    return ok;
}
