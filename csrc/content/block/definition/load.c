#include "content/block/definition/load.h"

#include <stdlib.h>
#include <string.h>

#include "content/block/behaviour/behaviour.h"
#include "content/block/biome.h"
#include "content/block/definition/pack_blocks.h"

// The files stay open while blocks are defined, since classes point into them.
typedef struct {
    block_loader_t blocks;
    ARRAY_OF(yml_file_t *) files;
    arena_t arena;
} loader_t;

typedef bool entry_reader_t(block_loader_t *blocks, text_t key, yml_t value, cr_error *error);

static bool read_class(block_loader_t *blocks, text_t key, yml_t value, cr_error *error) {
    return classes_add(&blocks->classes, key, value, error);
}

static bool read_block(block_loader_t *blocks, text_t key, yml_t value, cr_error *error) {
    return definition_load(blocks, path_format("minecraft:%s", key.data).text, value, error);
}

// Keys that start with a dot only hold anchors.
static bool read_file(loader_t *loader, const char *path, entry_reader_t *read, cr_error *error) {
    yml_file_t *file = arena_alloc(&loader->arena, sizeof *file);
    yml_t root;
    if (!file || !array_reserve(&loader->files, 1)) return fail_no_memory(error);
    if (!yml_open(file, path, &root, error)) return false;
    loader->files.items[loader->files.count++] = file;
    for (int i = 0; i < yml_count(root); i++) {
        const text_t key = yml_text(yml_key(root, i));
        if (key.data[0] != '.' && !read(&loader->blocks, key, yml_item(root, i), error))
            return false;
    }
    return true;
}

static bool read_folder(loader_t *loader, const char *folder, entry_reader_t *read,
                        cr_error *error) {
    name_list_t names = {0};
    bool ok = folder_list(folder, &loader->arena, &names, error);
    for (int i = 0; ok && i < names.count; i++) {
        text_t name = text_of(names.items[i]);
        if (name.data[0] != '.' && text_take_suffix(&name, ".yml"))
            ok = read_file(loader, path_format("%s/%s", folder, name.data).text, read, error);
    }
    free(names.items);
    return ok;
}

static void loader_free(loader_t *loader) {
    for (int i = 0; i < loader->files.count; i++) yml_close(loader->files.items[i]);
    free(loader->files.items);
    classes_free(&loader->blocks.classes);
    map_free(&loader->blocks.plain_members);
    arena_free(&loader->blocks.scratch);
    arena_free(&loader->arena);
}

static bool define_all(loader_t *loader, pack_stack_t *packs, cr_error *error) {
    const path_t biomes = path_format("%s/data/biomes.yml", packs->assets.text);
    if (!biomes_load(loader->blocks.registry, biomes.text, error)) return false;
    const path_t classes = path_format("%s/data/classes", packs->assets.text);
    if (!read_folder(loader, classes.text, read_class, error)) return false;
    const path_t blocks = path_format("%s/data/blocks", packs->assets.text);
    if (!read_folder(loader, blocks.text, read_block, error)) return false;
    return pack_blocks_load(&loader->blocks, packs, error);
}

registry_t *registry_load(pack_stack_t *packs, cr_error *error) {
    registry_t *registry = registry_create(error);
    if (!registry) return NULL;
    loader_t loader = {.blocks = {.registry = registry, .findings = &packs->findings}};
    const bool is_defined = define_all(&loader, packs, error);
    loader_free(&loader);
    registry->defined_block_count = registry->block_count;
    registry->defined_state_count = registry->state_count;
    if (!is_defined || !behaviours_link(registry, &packs->findings, error)) {
        registry_destroy(registry);
        return NULL;
    }
    registry_seal(registry);
    return registry;
}
