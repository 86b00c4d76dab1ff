#include "gen/generator.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "content/block/biome.h"
#include "gen/proto_chunk.h"
#include "gen/settings/sources.h"

static bool find_kind(const char *name, generator_kind_t *kind, cr_error *error) {
    static const char *const NAMES[] = {"default", "flat", "void"};
    for (*kind = 0; (int)*kind < COUNT_OF(NAMES); ++*kind)
        if (!strcmp(name, NAMES[*kind])) return true;
    return fail(error, CR_BAD_ARGUMENT, "no generator '%s': choose default, flat or void", name);
}

bool generator_check_name(const char *name, cr_error *error) {
    generator_kind_t kind = GENERATOR_DEFAULT;
    return find_kind(name, &kind, error);
}

static bool find_materials(registry_t *registry, materials_t *materials, cr_error *error) {
    bool ok = true;
#define FIND_MATERIAL(field, name) \
    if (ok) ok = state_parse(registry, text_of(name), UNKNOWN_REFUSED, &materials->field, error);
    FOR_EACH_MATERIAL(FIND_MATERIAL)
    return ok;
}

static bool register_biome(generator_t *generator, registry_t *registry, int index,
                           cr_error *error) {
    const biome_def_t *biome = gen_settings_biome(&generator->settings, index);
    const char *name = generator->settings.biomes.names[index];
    biome_t id = BIOME_DEFAULT;
    if (!biome_intern(registry,
                      text_of(path_format(strchr(name, ':') ? "%s" : "minecraft:%s", name).text),
                      &id, error))
        return false;
    assert(id < CLIMATE_LIMIT); // a generator starts before any chunk is read
    generator->biome_ids[index] = (uint8_t)id;
    for (tint_kind_t kind = TINT_GRASS; kind < TINT_KINDS; kind++)
        if (biome->colours[kind] >= 0) registry->climates[id].colours[kind] = biome->colours[kind];
    zone_members_t *zone = &generator->zones[biome->zone];
    zone->biomes[zone->count++] = (uint8_t)index;
    return true;
}

// All that depends on the settings alone, and not on the seed. Reading it takes longer than making
// a world's first chunks, so it is reference-counted, and worlds with the same settings share it.
struct loaded_settings {
    text_t given; // the text that was laid over the packs' settings
    gen_settings_t settings;
    buffer_t json;
    arena_t arena;
    bool is_foliage[STATE_LIMIT];
};

static void free_loaded(void *data) {
    loaded_settings_t *loaded = data;
    buffer_free(&loaded->json);
    arena_free(&loaded->arena);
}

static void find_foliage(loaded_settings_t *loaded, const materials_t *materials) {
    const table_t *trees = &loaded->settings.trees;
    loaded->is_foliage[STATE_AIR] = true; // all that wood may replace
    for (int i = 0; i < trees->count; i++)
        loaded->is_foliage[((const tree_def_t *)trees->entries)[i].leaves] = true;
    for (int face = 0; face < FACE_COUNT; face++) loaded->is_foliage[materials->vines[face]] = true;
}

static loaded_settings_t *load_settings(const generator_def_t *def, const materials_t *materials,
                                        cr_error *error) {
    loaded_settings_t *loaded = allocated(shared_alloc(sizeof *loaded), error);
    if (!loaded) return NULL;
    memset(loaded, 0, sizeof *loaded);
    const char *given = allocated(arena_string(&loaded->arena, def->settings), error);
    bool ok = given != NULL;
    if (ok) ok = gen_settings_load(def, &loaded->arena, &loaded->settings, &loaded->json, error);
    if (!ok) {
        shared_release(loaded, free_loaded);
        return NULL;
    }
    loaded->given = (text_t){given, def->settings.length};
    find_foliage(loaded, materials);
    return loaded;
}

// Settings are not shared if they have findings, which each world must hear of, or if they may name
// a state that only this world has.
static const loaded_settings_t *acquire_settings(const generator_def_t *def,
                                                 const materials_t *materials, cr_error *error) {
    const loaded_settings_t *cached = def->cache ? def->cache->data : NULL;
    if (cached && text_compare(cached->given, def->settings) == 0) return shared_retain(cached);
    const int finding_count = def->findings->report_count;
    const loaded_settings_t *loaded = load_settings(def, materials, error);
    const bool has_findings = def->findings->report_count != finding_count;
    const bool has_unknown_states = def->registry->state_count > def->registry->defined_state_count;
    if (loaded && def->cache && !has_findings && !has_unknown_states) {
        shared_release(cached, free_loaded);
        *def->cache = (shared_slot_t){shared_retain(loaded), free_loaded};
    }
    return loaded;
}

static bool prepare_settings(generator_t *generator, const generator_def_t *def, cr_error *error) {
    generator->loaded = acquire_settings(def, &generator->materials, error);
    if (!generator->loaded) return false;
    generator->settings = generator->loaded->settings;
    generator->is_foliage = generator->loaded->is_foliage;
    return true;
}

static bool prepare_default(generator_t *generator, const generator_def_t *def, cr_error *error) {
    if (!prepare_settings(generator, def, error)) return false;
    const gen_settings_t *settings = &generator->settings;
    for (int i = 0; i < FIELD_COUNT; i++)
        generator->fields[i] =
            field_create(&settings->fields[i], hash_combine(generator->streams[STREAM_FIELDS], i));
    for (int i = 0; i < settings->biomes.count; i++)
        if (!register_biome(generator, def->registry, i, error)) return false;
    for (int zone = 0; zone < ZONE_COUNT; zone++)
        if (generator->zones[zone].count == 0) generator->zones[zone] = generator->zones[ZONE_LAND];
    return true;
}

static bool prepare(generator_t *generator, const generator_def_t *def, cr_error *error) {
    generator->extent = def->extent;
    generator->registry = def->registry;
    for (int i = 0; i < STREAM_COUNT; i++)
        generator->streams[i] = hash_combine(hash_mix((uint64_t)def->seed), i);
    if (!find_kind(def->name, &generator->kind, error)) return false;
    if (!find_materials(def->registry, &generator->materials, error)) return false;
    if (generator->kind == GENERATOR_DEFAULT) return prepare_default(generator, def, error);
    if (def->settings.length == 0 || text_equals(def->settings, "{}")) return true;
    return fail(error, CR_BAD_ARGUMENT, "the generator '%s' has no settings", def->name);
}

generator_t *generator_create(const generator_def_t *def, cr_error *error) {
    generator_t *generator = allocated(calloc(1, sizeof *generator), error);
    if (!generator || prepare(generator, def, error)) return generator;
    generator_destroy(generator);
    return NULL;
}

generator_t *generator_create_for_trees(const generator_def_t *def, cr_error *error) {
    generator_t *generator = allocated(calloc(1, sizeof *generator), error);
    if (!generator) return NULL;
    bool ok = find_materials(def->registry, &generator->materials, error);
    if (ok) ok = prepare_settings(generator, def, error);
    if (ok) return generator;
    generator_destroy(generator);
    return NULL;
}

void generator_destroy(generator_t *generator) {
    if (!generator) return;
    shared_release(generator->loaded, free_loaded);
    free(generator);
}

const char *generator_settings(const generator_t *generator) {
    return generator->loaded ? (const char *)generator->loaded->json.data : "{}";
}

static bool generate_flat(proto_chunk_t *proto, arena_t *scratch) {
    if (!proto_chunk_allocate(proto, FLAT_GRASS_AT, scratch)) return false;
    const materials_t *materials = &proto->generator->materials;
    for (int y = proto->bottom; y < proto->top; y++) {
        const state_t soil = y < FLAT_GRASS_AT ? materials->dirt : materials->grass;
        const state_t ground = y < FLAT_DIRT_FROM ? materials->stone : soil;
        proto_chunk_fill_plane(proto, y, y <= FLAT_GRASS_AT ? ground : STATE_AIR);
    }
    return true;
}

// Ores, caves and buildings overwrite. Later stages fill only what earlier ones left empty.
static bool generate_default(proto_chunk_t *proto, arena_t *scratch) {
    heightmap_t heightmap;
    tree_list_t list;
    heightmap_sample(proto->generator, proto->chunk, &heightmap);
    proto->heightmap = &heightmap;
    proto->ground = heightmap_range(&heightmap, 0, 0, SECTION_SIZE, WARP_LIMIT);
    heightmap_field_plane(&heightmap, FIELD_PATCHES, proto->patches);
    heightmap_field_plane(&heightmap, FIELD_WOODS, proto->woods);
    proto->site = structure_near(&heightmap);
    choose_trees(proto, &list);
    if (!proto_chunk_allocate(proto, proto_chunk_highest(proto, &list), scratch) ||
        !fill_base_terrain(proto, scratch))
        return false;
    place_ores(proto);
    if (!carve_caves(proto, scratch)) return false;
    decorate_caves(proto);
    build_structure(proto);
    for (int i = 0; i < list.count; i++) grow_tree(proto, &list.trees[i]);
    grow_plants(proto);
    place_snow_and_ice(proto);
    heightmap_biome_cells(&heightmap, proto->biomes);
    proto->heightmap = NULL;
    return true;
}

block_column_t *generator_run(const generator_t *generator, chunk_pos_t chunk, arena_t *scratch) {
    proto_chunk_t proto = {.generator = generator, .chunk = chunk};
    if (generator->kind == GENERATOR_DEFAULT && !generate_default(&proto, scratch)) return NULL;
    if (generator->kind == GENERATOR_FLAT && !generate_flat(&proto, scratch)) return NULL;
    return proto_chunk_finish(&proto);
}
