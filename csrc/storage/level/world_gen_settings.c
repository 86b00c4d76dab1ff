#include "storage/level/world_gen_settings.h"

#include <stdio.h>
#include <string.h>

#include "codec/compress.h"

// Minecraft cannot generate Craton's terrain, so past the stored chunks it is told to make none.
static void put_empty_overworld(buffer_t *out) {
    nbt_begin_compound(out, "minecraft:overworld");
    nbt_put_string(out, "type", "minecraft:overworld");
    nbt_begin_compound(out, "generator");
    nbt_put_string(out, "type", "minecraft:flat");
    nbt_begin_compound(out, "settings");
    nbt_put_string(out, "biome", "minecraft:plains");
    nbt_put_integer(out, "features", NBT_BYTE, false);
    nbt_put_integer(out, "lakes", NBT_BYTE, false);
    nbt_begin_list(out, "layers", NBT_COMPOUND, 1);
    nbt_put_string(out, "block", "minecraft:air");
    nbt_put_integer(out, "height", NBT_INT, 1);
    nbt_end_compound(out);
    nbt_begin_list(out, "structure_overrides", NBT_END, 0);
    for (int depth = 0; depth < 3; depth++) nbt_end_compound(out);
}

// `preset` may be NULL.
static void put_standard_dimension(buffer_t *out, const char *name, const char *settings,
                                   const char *biome_source, const char *preset) {
    nbt_begin_compound(out, name);
    nbt_put_string(out, "type", name);
    nbt_begin_compound(out, "generator");
    nbt_put_string(out, "type", "minecraft:noise");
    nbt_put_string(out, "settings", settings);
    nbt_begin_compound(out, "biome_source");
    nbt_put_string(out, "type", biome_source);
    if (preset) nbt_put_string(out, "preset", preset);
    for (int depth = 0; depth < 3; depth++) nbt_end_compound(out);
}

// Structures are on, because the Nether and the End need theirs. The overworld's flat settings
// allow none.
static void put_settings(buffer_t *out, const char *name, const char *structures_name,
                         int64_t seed) {
    nbt_begin_compound(out, name);
    nbt_put_integer(out, "seed", NBT_LONG, seed);
    nbt_put_integer(out, structures_name, NBT_BYTE, true);
    nbt_put_integer(out, "bonus_chest", NBT_BYTE, false);
    nbt_begin_compound(out, "dimensions");
    put_empty_overworld(out);
    put_standard_dimension(out, "minecraft:the_nether", "minecraft:nether", "minecraft:multi_noise",
                           "minecraft:nether");
    put_standard_dimension(out, "minecraft:the_end", "minecraft:end", "minecraft:the_end", NULL);
    nbt_end_compound(out);
    nbt_end_compound(out);
}

void world_gen_settings_put(buffer_t *out, int64_t seed) {
    put_settings(out, "WorldGenSettings", "generate_features", seed);
}

bool world_gen_settings_are_outdated(nbt_t settings) {
    const nbt_t nether = nbt_find(nbt_find(settings, "dimensions"), "minecraft:the_nether");
    const nbt_t type = nbt_find(nbt_find(nether, "generator"), "type");
    return text_equals(nbt_string(type), "minecraft:flat");
}

bool world_gen_settings_write(const char *folder, const level_t *level, cr_error *error) {
    const path_t path = path_format("%s/" WORLD_GEN_SETTINGS_NAME, folder);
    path_kind_t kind = PATH_OTHER;
    if (!path_examine(path.text, &kind, error)) return false;
    if (kind != PATH_MISSING) return true;
    if (!folder_make(path_parent(path.text).text, error)) return false;
    buffer_t nbt = {0};
    nbt_begin_compound(&nbt, "");
    nbt_put_integer(&nbt, "DataVersion", NBT_INT, level->data_version);
    put_settings(&nbt, "data", "generate_structures", level->seed);
    nbt_end_compound(&nbt);
    const bool ok = level_file_write(folder, WORLD_GEN_SETTINGS_NAME, false, &nbt, error);
    buffer_free(&nbt);
    return ok;
}

// Each version of Minecraft ignores the keys that it does not know, so these two files have those
// of every version from 1.21.1 on.
static const char PACK_DESCRIPTION[] =
    "{\"pack\": {\"description\": \"The height of this Craton world\", \"pack_format\": 48,\n"
    "  \"supported_formats\": [48, 9999], \"min_format\": 48, \"max_format\": 9999}}\n";

#define DIMENSION_TYPE_FORMAT \
    "{\"min_y\": %d, \"height\": %d, \"logical_height\": %d,\n" \
    "  \"has_skylight\": true, \"has_ceiling\": false, \"ambient_light\": 0.0,\n" \
    "  \"coordinate_scale\": 1.0, \"infiniburn\": \"#minecraft:infiniburn_overworld\",\n" \
    "  \"monster_spawn_block_light_limit\": 0, \"monster_spawn_light_level\":\n" \
    "    {\"type\": \"minecraft:uniform\", \"min_inclusive\": 0, \"max_inclusive\": 7},\n" \
    "  \"natural\": true, \"ultrawarm\": false, \"piglin_safe\": false, \"has_raids\": true,\n" \
    "  \"bed_works\": true, \"respawn_anchor_works\": false,\n" \
    "  \"effects\": \"minecraft:overworld\", \"has_ender_dragon_fight\": false,\n" \
    "  \"timelines\": \"#minecraft:in_overworld\", \"default_clock\": \"minecraft:overworld\",\n" \
    "  \"attributes\": {\"minecraft:visual/sky_color\": \"#78a7ff\",\n" \
    "    \"minecraft:visual/fog_color\": \"#c0d8ff\"}}\n"

static bool write_if_different(const char *path, const char *text, cr_error *error) {
    buffer_t old = {0};
    const bool is_read = file_read_all(path, INFLATED_SIZE_LIMIT, &old, error);
    const bool is_same = is_read && text_equals((text_t){(const char *)old.data, old.size}, text);
    buffer_free(&old);
    if (is_same) return true;
    if (!folder_make(path_parent(path).text, error)) return false;
    return file_replace(path, text, strlen(text), error);
}

bool height_pack_write(const char *folder, extent_t extent, cr_error *error) {
    const extent_t declared = extent_union(extent, MINECRAFT_EXTENT);
    char type[sizeof DIMENSION_TYPE_FORMAT + 32];
    snprintf(type, sizeof type, DIMENSION_TYPE_FORMAT, declared.min_y, declared.height,
             declared.height);
    const path_t pack = path_format("%s/datapacks/" HEIGHT_PACK_NAME, folder);
    const path_t type_path =
        path_format("%s/data/minecraft/dimension_type/overworld.json", pack.text);
    if (!write_if_different(type_path.text, type, error)) return false;
    return write_if_different(path_format("%s/pack.mcmeta", pack.text).text, PACK_DESCRIPTION,
                              error);
}
