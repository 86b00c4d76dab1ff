#include "block/registry.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "block/definition.h"

static bool has_extension(const char *name, const char *extension) {
    const char *dot = strrchr(name, '.');
    return name[0] != '.' && dot && !strcmp(dot + 1, extension);
}

// Air comes first, so that zeroed memory is empty space.
static bool add_air(registry_t *registry, cr_error *error) {
    if (!registry_add_block(registry, (block_t){.name = "minecraft:air"}, error)) return false;
    registry_set_facts(registry, STATE_AIR, &(state_facts_t){.replaceable = true});
    return name_map_put(&registry->block_by_name, text_of("minecraft:air"), 0) ||
           fail_no_memory(error);
}

// A built-in file defines many blocks. Keys that start with a dot only hold anchors.
static bool load_family(registry_t *registry, const char *path, cr_error *error) {
    yml_file_t file;
    yml_t root;
    if (!yml_open(&file, path, &root, error)) return false;
    bool ok = true;
    for (int i = 0; ok && i < yml_count(root); i++) {
        const char *key = yml_text(yml_key(root, i)).data;
        if (key[0] == '.') continue;
        ok = definition_load(registry, path_format("minecraft:%s", key).text, yml_item(root, i),
                             error);
    }
    yml_close(&file);
    return ok;
}

static bool load_built_in(registry_t *registry, const char *assets, cr_error *error) {
    const path_t folder = path_format("%s/data/blocks", assets);
    name_list_t files = {0};
    bool ok = folder_list(folder.text, &registry->arena, &files, error);
    for (int i = 0; ok && i < files.count; i++) {
        if (!has_extension(files.items[i], "yml")) continue;
        ok = load_family(registry, path_format("%s/%s", folder.text, files.items[i]).text, error);
    }
    free(files.items);
    return ok;
}

// A block that a pack defines, in data/<namespace>/block/<name>.yml.
typedef struct {
    const char *name;
    const char *path;
    int pack;
} pack_block_t;

typedef ARRAY_OF(pack_block_t) pack_blocks_t;

static bool list_if_present(const char *folder, arena_t *arena, name_list_t *names,
                            cr_error *error) {
    return path_kind(folder) != PATH_FOLDER || folder_list(folder, arena, names, error);
}

static bool find_in_namespace(const char *root, int pack, const char *space, arena_t *arena,
                              pack_blocks_t *found, cr_error *error) {
    const path_t folder = path_format("%s/data/%s/block", root, space);
    name_list_t files = {0};
    bool ok = list_if_present(folder.text, arena, &files, error);
    for (int i = 0; ok && i < files.count; i++) {
        const char *file = files.items[i];
        if (!has_extension(file, "yml")) continue;
        const int stem = (int)(strlen(file) - strlen(".yml"));
        const pack_block_t block = {
            .name = arena_string(arena, text_of(path_format("%s:%.*s", space, stem, file).text)),
            .path = arena_string(arena, text_of(path_format("%s/%s", folder.text, file).text)),
            .pack = pack,
        };
        ok = (block.name && block.path && array_push(found, block)) || fail_no_memory(error);
    }
    free(files.items);
    return ok;
}

static bool find_in_pack(const char *root, int pack, arena_t *arena, pack_blocks_t *found,
                         cr_error *error) {
    name_list_t spaces = {0};
    bool ok = list_if_present(path_format("%s/data", root).text, arena, &spaces, error);
    for (int i = 0; ok && i < spaces.count; i++)
        ok = find_in_namespace(root, pack, spaces.items[i], arena, found, error);
    free(spaces.items);
    return ok;
}

// By name, and then with the highest pack first, since the first definition of a name stands.
static int compare_pack_blocks(const void *a, const void *b) {
    const pack_block_t *first = a;
    const pack_block_t *second = b;
    const int order = strcmp(first->name, second->name);
    return order ? order : second->pack - first->pack;
}

static bool load_pack_block(registry_t *registry, const pack_block_t *block, cr_error *error) {
    yml_file_t file;
    yml_t root;
    if (!yml_open(&file, block->path, &root, error)) return false;
    const bool ok = definition_load(registry, block->name, root, error);
    yml_close(&file);
    return ok;
}

static bool load_packs(registry_t *registry, const pack_stack_t *packs, cr_error *error) {
    pack_blocks_t found = {0};
    bool ok = true;
    for (int i = 0; ok && i < packs->roots.count; i++)
        ok = find_in_pack(packs->roots.items[i], i, &registry->arena, &found, error);
    if (found.count)
        qsort(found.items, (size_t)found.count, sizeof *found.items, compare_pack_blocks);
    for (int i = 0; ok && i < found.count; i++)
        ok = load_pack_block(registry, &found.items[i], error);
    free(found.items);
    return ok;
}

registry_t *registry_create(const pack_stack_t *packs, cr_error *error) {
    registry_t *registry = allocated(calloc(1, sizeof *registry), error);
    if (!registry) return NULL;
    pthread_mutex_init(&registry->mutex, NULL);
    registry->biome_names[registry->biome_count++] = "minecraft:plains";
    if (!add_air(registry, error) || !load_built_in(registry, packs->assets, error) ||
        !load_packs(registry, packs, error)) {
        registry_destroy(registry);
        return NULL;
    }
    registry->defined_block_count = registry->block_count;
    registry->defined_state_count = registry->state_count;
    return registry;
}

void registry_destroy(registry_t *registry) {
    if (!registry) return;
    name_map_free(&registry->block_by_name);
    name_map_free(&registry->unknown_by_text);
    arena_free(&registry->arena);
    pthread_mutex_destroy(&registry->mutex);
    free(registry);
}

block_t *registry_add_block(registry_t *registry, block_t block, cr_error *error) {
    const int first = registry->state_count;
    block.state_count = 1;
    for (int i = block.property_count - 1; i >= 0 && block.state_count <= STATE_LIMIT; i--) {
        block.properties[i].stride = block.state_count;
        block.state_count *= block.properties[i].value_count;
    }
    if (first + block.state_count > STATE_LIMIT) {
        error_set(error, CR_UNSUPPORTED, "%s takes the world past its limit of %d block states",
                  block.name, STATE_LIMIT);
        return NULL;
    }
    block.first_state = block.default_state = (state_t)first;
    const int index = registry->block_count++;
    registry->blocks[index] = block;
    for (int i = 0; i < block.state_count; i++) registry->block_of[first + i] = (uint16_t)index;
    registry->state_count += block.state_count;
    return &registry->blocks[index];
}

static uint8_t traits_of(const state_facts_t *facts) {
    const bool dim_glow = facts->emission > 0 && facts->emission < LIGHT_MAX;
    return (uint8_t)((facts->light_filter == LIGHT_MAX) << TRAIT_STOPS_LIGHT |
                     (facts->light_filter > 0) << TRAIT_DIMS_SKY |
                     (facts->emission == LIGHT_MAX) << TRAIT_FULL_GLOW |
                     (dim_glow || facts->closed_faces) << TRAIT_UNUSUAL_LIGHT |
                     facts->visible << TRAIT_VISIBLE | facts->opaque << TRAIT_OPAQUE |
                     (facts->fluid == FLUID_WATER) << TRAIT_WATER);
}

void registry_set_facts(registry_t *registry, state_t state, const state_facts_t *facts) {
    int64_t level = 0;
    if (facts->fluid != FLUID_NONE)
        text_to_integer(text_of(block_value(registry_block(registry, state), state, "level")), 10,
                        &level);
    registry->traits[state] = traits_of(facts);
    registry->emission[state] = (uint8_t)facts->emission;
    registry->light_filter[state] = (uint8_t)facts->light_filter;
    registry->closed_faces[state] = facts->closed_faces;
    registry->fluid[state] = (uint8_t)facts->fluid;
    registry->fluid_level[state] = (uint8_t)level;
    registry->replaceable[state] = facts->replaceable;
    registry->hides_own_faces[state] = facts->hides_own_faces || facts->fluid != FLUID_NONE;
    registry->shape[state] = facts->shape;
    registry->collision[state] = facts->collision;
}

static bool find_or_add_biome(registry_t *registry, text_t name, uint8_t *biome, cr_error *error) {
    int id = 0;
    while (id < registry->biome_count && !text_equals(name, registry->biome_names[id])) id++;
    if (id == BIOME_LIMIT)
        return fail(error, CR_UNSUPPORTED, "the world has more than %d biomes", BIOME_LIMIT);
    if (id == registry->biome_count) {
        registry->biome_names[id] = arena_string(&registry->arena, name);
        if (!registry->biome_names[id]) return fail_no_memory(error);
        registry->biome_count++;
    }
    *biome = (uint8_t)id;
    return true;
}

bool registry_intern_biome(registry_t *registry, text_t name, uint8_t *biome, cr_error *error) {
    pthread_mutex_lock(&registry->mutex);
    const bool ok = find_or_add_biome(registry, name, biome, error);
    pthread_mutex_unlock(&registry->mutex);
    return ok;
}
