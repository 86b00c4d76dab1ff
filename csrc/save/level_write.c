#include <math.h>
#include <string.h>

#include "base/compress.h"
#include "base/numbers.h"
#include "base/system.h"
#include "block/state_name.h"
#include "save/level.h"

enum {
    ANVIL_LEVEL_VERSION = 19133,
    CREATIVE = 1,
    DEFAULT_SPAWN_Y = 80,
    // Craton's day has 36,000 ticks from noon, and Minecraft's 24,000 from dawn.
    CRATON_DAY = 36000,
    MINECRAFT_DAY = 24000,
    MINECRAFT_NOON = 6000,
};

static void put_player(buffer_t *out, const registry_t *registry, const player_record_t *player) {
    nbt_begin_compound(out, "Player");
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        nbt_put_double(out, PLAYER_AXIS_KEYS[axis], player->position[axis]);
    nbt_put_double(out, "Yaw", player->yaw);
    nbt_put_double(out, "Pitch", player->pitch);
    nbt_put_integer(out, "Mode", NBT_INT, player->mode);
    nbt_put_integer(out, "HeldSlot", NBT_INT, player->held_slot);
    nbt_put_integer(out, "Health", NBT_INT, player->health);
    nbt_put_integer(out, "Air", NBT_INT, player->air);
    nbt_begin_list(out, "Hotbar", NBT_STRING, HOTBAR_SLOTS);
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++) {
        buffer_t name = {0};
        state_format(registry, player->hotbar[slot], &name);
        const char *text = buffer_string(&name);
        if (text) nbt_put_string(out, NULL, text);
        else out->failed = true;
        buffer_free(&name);
    }
    nbt_end_compound(out);
}

static void put_bytes(buffer_t *out, const char *name, const char *string) {
    const text_t text = text_of(string);
    uint8_t *bytes = nbt_put_array(out, name, NBT_BYTE_ARRAY, (int)text.length);
    if (bytes) memcpy(bytes, text.data, text.length);
}

static void put_own_facts(buffer_t *out, const registry_t *registry, const level_t *level) {
    nbt_begin_compound(out, "Craton");
    nbt_put_integer(out, "FormatVersion", NBT_INT, SAVE_FORMAT_VERSION);
    nbt_put_integer(out, "MinY", NBT_INT, level->extent.min_y);
    nbt_put_integer(out, "Height", NBT_INT, level->extent.height);
    nbt_put_integer(out, "Seed", NBT_LONG, level->seed);
    nbt_put_integer(out, "Time", NBT_LONG, level->time);
    nbt_put_string(out, "Generator", level->generator);
    nbt_put_integer(out, "GeneratorVersion", NBT_INT, level->generator_version);
    if (level->settings) put_bytes(out, "GeneratorSettings", level->settings);
    nbt_begin_list(out, "Packs", NBT_BYTE_ARRAY, level->packs.count);
    for (int i = 0; i < level->packs.count; i++) put_bytes(out, NULL, level->packs.items[i]);
    nbt_put_integer(out, "Imported", NBT_BYTE, level->is_imported);
    nbt_put_integer(out, "Harmless", NBT_BYTE, level->harmless);
    if (level->source) {
        put_bytes(out, "Source", level->source);
        nbt_put_string(out, "SourceIds", level->source_has_mccpp_ids ? "mccpp" : "minecraft");
    }
    if (level->has_player) put_player(out, registry, &level->player);
    nbt_end_compound(out);
}

// Where other tools put their camera: on the player, once there is one.
static void put_spawn(buffer_t *out, const level_t *level) {
    const double *feet = level->player.position;
    block_pos_t at = level->has_spawn ? level->spawn : (block_pos_t){0, DEFAULT_SPAWN_Y, 0};
    if (level->has_player && !level->is_imported) at = block_containing(feet);
    nbt_put_integer(out, "SpawnX", NBT_INT, at.x);
    nbt_put_integer(out, "SpawnY", NBT_INT, at.y);
    nbt_put_integer(out, "SpawnZ", NBT_INT, at.z);
}

static void put_times(buffer_t *out, const level_t *level) {
    const int64_t of_day = (level->time % CRATON_DAY + CRATON_DAY) % CRATON_DAY;
    nbt_put_integer(out, "LastPlayed", NBT_LONG, system_unix_seconds() * 1000);
    nbt_put_integer(out, "Time", NBT_LONG, MINECRAFT_NOON + of_day * MINECRAFT_DAY / CRATON_DAY);
    nbt_put_integer(out, "DayTime", NBT_LONG, MINECRAFT_NOON + of_day * MINECRAFT_DAY / CRATON_DAY);
}

static void put_version(buffer_t *out) {
    nbt_put_integer(out, "DataVersion", NBT_INT, DATA_VERSION);
    nbt_put_integer(out, "version", NBT_INT, ANVIL_LEVEL_VERSION);
    nbt_begin_compound(out, "Version");
    nbt_put_integer(out, "Id", NBT_INT, DATA_VERSION);
    nbt_put_string(out, "Name", "1.21.1");
    nbt_put_string(out, "Series", "main");
    nbt_put_integer(out, "Snapshot", NBT_BYTE, false);
    nbt_end_compound(out);
}

// Minecraft cannot make Craton's land, so past the stored chunks it is told to make none.
static void put_empty_dimension(buffer_t *out, const char *name) {
    nbt_begin_compound(out, name);
    nbt_put_string(out, "type", name);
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

static void put_generation(buffer_t *out, int64_t seed) {
    nbt_begin_compound(out, "WorldGenSettings");
    nbt_put_integer(out, "seed", NBT_LONG, seed);
    nbt_put_integer(out, "generate_features", NBT_BYTE, false);
    nbt_put_integer(out, "bonus_chest", NBT_BYTE, false);
    nbt_begin_compound(out, "dimensions");
    put_empty_dimension(out, "minecraft:overworld");
    put_empty_dimension(out, "minecraft:the_nether");
    put_empty_dimension(out, "minecraft:the_end");
    nbt_end_compound(out);
    nbt_end_compound(out);
}

// NBT's strings are not quite UTF-8, so only the ASCII of the folder's name is passed on.
static void put_name(buffer_t *out, const char *folder) {
    path_t name = path_format("%.*s", TEXT_ARGS(path_name(folder)));
    for (char *c = name.text; *c; c++)
        if ((unsigned char)*c > '~') *c = '_';
    nbt_put_string(out, "LevelName", name.text);
}

// What Minecraft and its tools look for. Craton reads none of it back.
static void put_defaults(buffer_t *out, const char *folder, const level_t *level) {
    put_name(out, folder);
    nbt_put_integer(out, "GameType", NBT_INT, CREATIVE);
    nbt_put_integer(out, "Difficulty", NBT_BYTE, 0);
    nbt_put_integer(out, "hardcore", NBT_BYTE, false);
    nbt_put_integer(out, "allowCommands", NBT_BYTE, true);
    nbt_put_integer(out, "initialized", NBT_BYTE, true);
    nbt_begin_compound(out, "GameRules");
    nbt_end_compound(out);
    nbt_begin_compound(out, "DataPacks");
    nbt_begin_list(out, "Enabled", NBT_STRING, 1);
    nbt_put_string(out, NULL, "vanilla");
    nbt_begin_list(out, "Disabled", NBT_END, 0);
    nbt_end_compound(out);
    put_generation(out, level->seed);
}

// Appends those of the tags whose names `out` does not have yet.
static void put_missing(buffer_t *out, nbt_t tags) {
    buffer_t missing = {0};
    const nbt_t present = {NBT_COMPOUND, {"", 0}, out->data, .end = out->data + out->size};
    name_map_t names = {0};
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(present); !out->failed && nbt_next(&cursor, &tag);)
        out->failed |= !name_map_put(&names, tag.name, 0);
    for (nbt_cursor_t cursor = nbt_children(tags); nbt_next(&cursor, &tag);)
        if (name_map_get(&names, tag.name) == MAP_ABSENT) nbt_put_copy(&missing, tag);
    out->failed |= missing.failed;
    if (missing.size > 0) buffer_append(out, missing.data, missing.size);
    name_map_free(&names);
    buffer_free(&missing);
}

// Wraps the tags as the file's Data, and frees them.
static bool write_data(const char *folder, const char *name, bool with_spare, buffer_t *tags,
                       cr_error *error) {
    buffer_t nbt = {0};
    buffer_t file = {0};
    nbt_begin_compound(&nbt, "");
    nbt_begin_compound(&nbt, "Data");
    if (!tags->failed) buffer_append(&nbt, tags->data, tags->size);
    nbt_end_compound(&nbt);
    nbt_end_compound(&nbt);
    const bool ok =
        ((!tags->failed && !nbt.failed) || fail_no_memory(error)) &&
        deflate_bytes(WRAPPING_GZIP, nbt.data, nbt.size, &file, error) &&
        file_replace(path_format("%s/%s", folder, name).text, file.data, file.size, error) &&
        (!with_spare || file_swap_in(path_format("%s/" SPARE_LEVEL_NAME, folder).text, file.data,
                                     file.size, error));
    buffer_free(tags);
    buffer_free(&nbt);
    buffer_free(&file);
    return ok;
}

bool level_write(const char *folder, const char *name, bool with_spare, const registry_t *registry,
                 const level_t *level, cr_error *error) {
    buffer_t tags = {0};
    buffer_t defaults = {0};
    put_own_facts(&tags, registry, level);
    put_version(&tags);
    put_spawn(&tags, level);
    put_times(&tags, level);
    put_missing(&tags, level->stored);
    put_defaults(&defaults, folder, level);
    tags.failed |= defaults.failed;
    if (!tags.failed)
        put_missing(
            &tags,
            (nbt_t){NBT_COMPOUND, {"", 0}, defaults.data, .end = defaults.data + defaults.size});
    buffer_free(&defaults);
    return write_data(folder, name, with_spare, &tags, error);
}

bool level_write_alpha(const char *folder, const level_t *level, cr_error *error) {
    buffer_t tags = {0};
    nbt_put_integer(&tags, "RandomSeed", NBT_LONG, level->seed);
    nbt_put_integer(&tags, "SizeOnDisk", NBT_LONG, 0);
    put_spawn(&tags, level);
    put_times(&tags, level);
    return write_data(folder, LEVEL_NAME, false, &tags, error);
}
