#include "content/block/biome.h"

static bool add_name(registry_t *registry, text_t name, cr_error *error) {
    if (registry->biome_count == BIOME_LIMIT)
        return fail(error, CR_UNSUPPORTED, "the world has more than %d biomes", BIOME_LIMIT);
    const char *copy = arena_string(&registry->arena, name);
    if (!copy) return fail_no_memory(error);
    if (!name_map_put(&registry->biome_by_name, name, registry->biome_count))
        return fail_no_memory(error);
    registry->biome_names[registry->biome_count] = copy;
    registry->biome_count++;
    return true;
}

static bool read_climate(yml_t source, climate_t *climate, cr_error *error) {
    if (!text_to_double(yml_text(yml_find(source, "temperature")), &climate->temperature) ||
        !text_to_double(yml_text(yml_find(source, "downfall")), &climate->downfall))
        return yml_fail(source, error, "a biome needs a temperature and a downfall");
    for (tint_kind_t kind = TINT_GRASS; kind < TINT_KINDS; kind++) {
        const yml_t colour = yml_find(source, TINT_NAMES[kind]);
        if (colour.node && !tint_read(colour, &climate->colours[kind], error)) return false;
    }
    return true;
}

bool biomes_load(registry_t *registry, const char *path, cr_error *error) {
    yml_file_t file;
    yml_t root;
    if (!yml_open(&file, path, &root, error)) return false;
    climate_t *climates = registry->climates;
    for (tint_kind_t kind = TINT_GRASS; kind < TINT_KINDS; kind++)
        climates[BIOME_DEFAULT].colours[kind] = tint_of_kind(kind);
    bool ok = true;
    for (int i = 0; ok && i < CLIMATE_LIMIT; i++) {
        climates[i] = climates[BIOME_DEFAULT];
        if (i >= yml_count(root)) continue;
        const path_t name = path_format("minecraft:%s", yml_text(yml_key(root, i)).data);
        ok = add_name(registry, text_of(name.text), error);
        if (ok) ok = read_climate(yml_item(root, i), &climates[i], error);
    }
    yml_close(&file);
    return ok;
}

bool biome_intern(registry_t *registry, text_t name, biome_t *biome, cr_error *error) {
    if (text_contains(name, '\0'))
        return fail(error, CR_DAMAGED, "the biome '%.*s' has a NUL in its name", TEXT_ARGS(name));
    int known = MAP_ABSENT;
    if (registry->original) known = name_map_get(&registry->original->biome_by_name, name);
    pthread_mutex_lock(&registry->mutex);
    if (known == MAP_ABSENT) known = name_map_get(&registry->biome_by_name, name);
    *biome = (biome_t)(known == MAP_ABSENT ? registry->biome_count : known);
    bool ok = true;
    if (known == MAP_ABSENT) ok = add_name(registry, name, error);
    pthread_mutex_unlock(&registry->mutex);
    return ok;
}
