// Before 1.16, level.dat names the overworld's generator, and has options for a flat one. Since
// then, WorldGenSettings has a type and a generator for each dimension. Their form changed with the
// terrain in 1.18, and again in 1.18.2. In 1.19, a type could no longer be defined in place.
#include "storage/level/generator_upgrade.h"

#include "base/ascii.h"
#include "base/numbers.h"
#include "storage/level/world_gen_settings.h"
#include "storage/upgrade/tables.h"
#include "storage/upgrade/versions.h"

#define OVERWORLD "minecraft:overworld"
#define CLASSIC_FLAT "3;bedrock,2*dirt,grass;1;village"

enum { PLAINS = 1 };

// A flat world's structures, as its options or its settings named them, and their sets today.
static const struct {
    const char *old_name, *set;
} STRUCTURE_SETS[] = {
    {"village", "villages"},
    {"mineshaft", "mineshafts"},
    {"stronghold", "strongholds"},
    {"oceanmonument", "ocean_monuments"},
    {"monument", "ocean_monuments"},
    {"biome_1", "desert_pyramids"},
    {"biome_1", "jungle_temples"},
    {"biome_1", "swamp_huts"},
    {"biome_1", "igloos"},
    {"desert_pyramid", "desert_pyramids"},
    {"jungle_pyramid", "jungle_temples"},
    {"swamp_hut", "swamp_huts"},
    {"igloo", "igloos"},
    {"ocean_ruin", "ocean_ruins"},
    {"shipwreck", "shipwrecks"},
    {"buried_treasure", "buried_treasures"},
    {"mansion", "woodland_mansions"},
    {"pillager_outpost", "pillager_outposts"},
    {"ruined_portal", "ruined_portals"},
    {"fortress", "nether_complexes"},
    {"endcity", "end_cities"},
};

typedef struct {
    int version;
    translator_t *translator;
    const upgrades_t *upgrades;
    nbt_t standard; // Craton's own WorldGenSettings, from which replacements are taken
    buffer_t *left_behind;
} upgrade_t;

static text_t without_namespace(text_t id) {
    text_take_prefix(&id, "minecraft:");
    return id;
}

static bool has_type(nbt_node_t *node, const char *type) {
    return text_equals(without_namespace(node_text(node_get(node, "type"))), type);
}

static void note_loss(const upgrade_t *upgrade, const char *what, text_t dimension) {
    buffer_append_string(upgrade->left_behind, what);
    buffer_append(upgrade->left_behind, dimension.data, dimension.length);
    buffer_append_string(upgrade->left_behind, "\n");
}

static void set_noise_generator(nbt_node_t *dimension, const char *settings) {
    nbt_node_t *generator = node_put_empty(dimension, "generator", NBT_COMPOUND);
    node_put_text(generator, "type", text_of("minecraft:noise"));
    node_put_text(generator, "settings", text_of(settings));
    nbt_node_t *source = node_put_empty(generator, "biome_source", NBT_COMPOUND);
    node_put_text(source, "type", text_of("minecraft:multi_noise"));
    node_put_text(source, "preset", text_of(OVERWORLD));
}

// Flat worlds.

static void add_flat_feature(nbt_node_t *settings, text_t name) {
    if (text_equals(name, "decoration")) node_put_integer(settings, "features", NBT_BYTE, true);
    if (text_equals(name, "lake") || text_equals(name, "lava_lake"))
        node_put_integer(settings, "lakes", NBT_BYTE, true);
    for (int i = 0; i < COUNT_OF(STRUCTURE_SETS); i++) {
        if (!settings || !text_equals(name, STRUCTURE_SETS[i].old_name)) continue;
        const text_t set =
            nbt_tree_join(settings->tree, "minecraft:", text_of(STRUCTURE_SETS[i].set), "");
        node_put_text(node_get(settings, "structure_overrides"), "", set);
    }
}

static void upgrade_biome(const upgrade_t *upgrade, nbt_node_t *biome) {
    if (!node_is(biome, NBT_STRING)) return;
    node_assign_text(biome,
                     upgrade_biome_name(upgrade->upgrades, upgrade->version, node_text(biome)));
}

static void set_block(const upgrade_t *upgrade, nbt_node_t *layer, state_t state) {
    const char *name = registry_block(upgrade->translator->registry, state)->name;
    node_put_text(layer, "block", text_of(name));
}

static bool upgrade_flat_settings(const upgrade_t *upgrade, nbt_node_t *settings, cr_error *error) {
    nbt_node_t *structures = node_take(settings, "structures");
    if (structures) node_put_empty(settings, "structure_overrides", NBT_LIST);
    FOR_EACH_NODE (entry, structures) add_flat_feature(settings, entry->tag.name);
    FOR_EACH_NODE (entry, node_get(structures, "structures")) {
        const text_t name = without_namespace(entry->tag.name);
        if (!node_find(structures, name)) add_flat_feature(settings, name);
    }
    upgrade_biome(upgrade, node_get(settings, "biome"));
    FOR_EACH_NODE (layer, node_get(settings, "layers")) {
        const state_name_t name = {.block = node_text(node_get(layer, "block"))};
        state_t state = STATE_AIR;
        if (upgrade_state_name(upgrade->upgrades, upgrade->translator->registry, upgrade->version,
                               &name, &state, error))
            set_block(upgrade, layer, state);
        else if (!is_tolerable(error)) return false;
    }
    return true;
}

// A layer is [count*]block[:data], where the block is a number or a name from before 1.13. Until
// 1.8, an x stood for the star.
static bool add_layer(const upgrade_t *upgrade, nbt_node_t *layers, text_t text, cr_error *error) {
    const contents_tables_t *tables = contents_tables_get(error);
    const id_table_t *ids = tables ? translator_ids(upgrade->translator, error) : NULL;
    if (!ids) return false;
    int64_t height = 1;
    text_t rest = text;
    const char separator = text_contains(text, '*') ? '*' : 'x';
    if (text_contains(text, separator) &&
        text_to_integer(text_split(&rest, separator), 10, &height))
        text = rest;
    nbt_node_t *layer = node_put_empty(layers, "", NBT_COMPOUND);
    node_put_integer(layer, "height", NBT_INT, height);

    rest = without_namespace(text);
    const text_t name = text_split(&rest, ':');
    int64_t id = 0;
    int64_t data = 0;
    const bool has_id = text_to_integer(name, 10, &id) ||
                        text_to_integer(table_path_to(tables, "item_numbers", name), 10, &id);
    if (!has_id || id < 0 || id >= NUMERIC_ID_LIMIT) { // water and lava were never items
        node_put_text(layer, "block", text);
        return true;
    }
    text_to_integer(rest, 10, &data);
    set_block(upgrade, layer, ids->states[id][data & (DATA_VALUE_LIMIT - 1)]);
    return true;
}

// The options are version;layers;biome;features. A feature may have arguments in brackets.
static bool read_flat_options(const upgrade_t *upgrade, nbt_node_t *settings, text_t options,
                              cr_error *error) {
    if (options.length == 0) options = text_of(CLASSIC_FLAT);
    if (text_contains(options, ';')) text_split(&options, ';');
    nbt_node_t *layers = node_put_empty(settings, "layers", NBT_LIST);
    for (text_t rest = text_split(&options, ';'); rest.length > 0;)
        if (!add_layer(upgrade, layers, text_split(&rest, ','), error)) return false;
    int64_t number = PLAINS;
    text_to_integer(text_split(&options, ';'), 10, &number);
    const text_t biome = upgrade_biome_number(upgrade->upgrades, (int)number);
    if (biome.length > 0) node_put_text(settings, "biome", biome);
    while (options.length > 0) {
        text_t feature = text_split(&options, ',');
        add_flat_feature(settings, text_split(&feature, '('));
    }
    return true;
}

// Before 1.16. The overworld starts as Craton's flat one of air.
static bool add_settings(const upgrade_t *upgrade, nbt_node_t *data, cr_error *error) {
    static const struct {
        const char *name, *settings;
    } NOISE[] = {{"", OVERWORLD},
                 {"default", OVERWORLD},
                 {"default_1_1", OVERWORLD},
                 {"largebiomes", "minecraft:large_biomes"},
                 {"amplified", "minecraft:amplified"}};
    nbt_node_t *settings = node_put_view(data, "WorldGenSettings", upgrade->standard);
    node_put_integer(settings, "seed", NBT_LONG, node_integer(node_take(data, "RandomSeed"), 0));
    node_move(data, "MapFeatures", settings, "generate_features");
    node_take(data, "generatorVersion");
    nbt_node_t *options = node_take(data, "generatorOptions");
    const text_t stored_name = node_text(node_take(data, "generatorName"));
    const path_t name = path_format("%.*s", TEXT_ARGS(stored_name));
    nbt_node_t *overworld = node_get(node_get(settings, "dimensions"), OVERWORLD);
    for (int i = 0; i < COUNT_OF(NOISE); i++) {
        if (!ascii_equals_any_case(name.text, NOISE[i].name)) continue;
        set_noise_generator(overworld, NOISE[i].settings);
        return true;
    }
    if (!strcmp(name.text, "debug_all_block_states")) {
        node_put_text(node_put_empty(overworld, "generator", NBT_COMPOUND), "type",
                      text_of("minecraft:debug"));
        return true;
    }
    if (!ascii_equals_any_case(name.text, "flat")) {
        note_loss(upgrade, "generator of ", text_of(OVERWORLD));
        return true;
    }
    nbt_node_t *flat = node_get(node_get(overworld, "generator"), "settings");
    if (!node_get(options, "layers"))
        return read_flat_options(upgrade, flat, node_text(options), error);
    FOR_EACH_NODE (option, options)
        node_put_as(flat, option->tag.name, node_remove(options, option));
    return upgrade_flat_settings(upgrade, flat, error);
}

// Since 1.16.

// False if the generator describes terrain in a way that Minecraft no longer has.
static bool upgrade_noise_generator(const upgrade_t *upgrade, nbt_node_t *dimension) {
    nbt_node_t *generator = node_get(dimension, "generator");
    nbt_node_t *source = node_get(generator, "biome_source");
    node_take(generator, "seed");
    node_take(source, "seed");
    if (upgrade->version >= VERSION_1_18_2) return true;
    const nbt_node_t *settings = node_get(generator, "settings");
    if (!node_is(settings, NBT_STRING)) return false;
    upgrade_biome(upgrade, node_get(source, "biome"));
    if (!has_type(source, "vanilla_layered")) return !node_get(source, "biomes");
    const bool is_large = node_integer(node_get(source, "large_biomes"), 0) != 0;
    const path_t id = path_format("%.*s", TEXT_ARGS(node_text(settings)));
    set_noise_generator(dimension, is_large ? "minecraft:large_biomes" : id.text);
    return true;
}

// The standard dimension of that id, or else the overworld of air.
static nbt_t standard_dimension(const upgrade_t *upgrade, text_t id) {
    const nbt_t dimensions = nbt_find(upgrade->standard, "dimensions");
    const nbt_t same = nbt_find(dimensions, path_format("%.*s", TEXT_ARGS(id)).text);
    return same.type == NBT_COMPOUND ? same : nbt_find(dimensions, OVERWORLD);
}

static bool upgrade_dimension(const upgrade_t *upgrade, nbt_node_t *dimension, cr_error *error) {
    const text_t id = dimension->tag.name;
    nbt_node_t *type = node_get(dimension, "type");
    if (node_is(type, NBT_COMPOUND)) {
        const nbt_t alike = standard_dimension(upgrade, node_text(node_get(type, "effects")));
        node_assign_text(type, nbt_string(nbt_find(alike, "type")));
        note_loss(upgrade, "dimension type of ", id);
    }
    nbt_node_t *generator = node_get(dimension, "generator");
    if (has_type(generator, "flat"))
        return upgrade_flat_settings(upgrade, node_get(generator, "settings"), error);
    if (!has_type(generator, "noise") || upgrade_noise_generator(upgrade, dimension)) return true;
    node_put_view(dimension, "generator", nbt_find(standard_dimension(upgrade, id), "generator"));
    note_loss(upgrade, "generator of ", id);
    return true;
}

// The tree points into the copy.
static bool keep_standard_settings(upgrade_t *upgrade, nbt_tree_t *tree, cr_error *error) {
    buffer_t bytes = {0};
    world_gen_settings_put(&bytes, 0);
    nbt_t settings;
    bool ok = !bytes.failed || fail_no_memory(error);
    if (ok) ok = nbt_parse(bytes.data, bytes.size, &settings, error);
    if (ok) ok = nbt_keep(settings, &tree->arena, &upgrade->standard, error);
    buffer_free(&bytes);
    return ok;
}

bool upgrade_generator_settings(nbt_node_t *data, translator_t *translator, buffer_t *left_behind,
                                cr_error *error) {
    upgrade_t upgrade = {.version = (int)node_integer(node_get(data, "DataVersion"), 0),
                         .translator = translator,
                         .upgrades = upgrades_get(error),
                         .left_behind = left_behind};
    if (!upgrade.upgrades) return false;
    if (!keep_standard_settings(&upgrade, data->tree, error)) return false;
    nbt_node_t *settings = node_get(data, "WorldGenSettings");
    if (!settings && node_get(data, "RandomSeed")) return add_settings(&upgrade, data, error);
    FOR_EACH_NODE (dimension, node_get(settings, "dimensions"))
        if (!upgrade_dimension(&upgrade, dimension, error)) return false;
    return true;
}
