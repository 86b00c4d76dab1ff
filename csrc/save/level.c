#include "save/level.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/compress.h"
#include "base/nbt.h"
#include "base/numbers.h"
#include "base/system.h"
#include "block/state_name.h"

enum { ANVIL_LEVEL_VERSION = 19133, CREATIVE = 1, DEFAULT_SPAWN_Y = 80, NOON_DAY_TIME = 6000 };

static const char *const AXIS_KEYS[AXIS_COUNT] = {"X", "Y", "Z"};

bool player_record_is_valid(const player_record_t *player) {
    return within_world_radius(player->position[AXIS_X], player->position[AXIS_Z]) &&
           fabs(player->position[AXIS_Y]) <= WORLD_RADIUS && isfinite(player->yaw) &&
           fabs(player->pitch) <= 90 && (unsigned)player->mode < MODE_COUNT &&
           (unsigned)player->held_slot < HOTBAR_SLOTS;
}

static bool read_player(nbt_t tag, registry_t *registry, player_record_t *player, cr_error *error) {
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        player->position[axis] = nbt_real(nbt_find(tag, AXIS_KEYS[axis]), NAN);
    player->yaw = nbt_real(nbt_find(tag, "Yaw"), 0);
    player->pitch = nbt_real(nbt_find(tag, "Pitch"), 0);
    player->mode = (move_mode_t)nbt_integer(nbt_find(tag, "Mode"), MODE_WALK);
    player->held_slot = (int)nbt_integer(nbt_find(tag, "HeldSlot"), 0);
    nbt_cursor_t hotbar = nbt_children(nbt_find(tag, "Hotbar"));
    nbt_t item;
    // A name that cannot be understood costs its slot, not the world.
    for (int slot = 0; slot < HOTBAR_SLOTS && nbt_next(&hotbar, &item); slot++)
        if (!state_parse(registry, nbt_string(item), UNKNOWN_KEPT, &player->hotbar[slot], error))
            player->hotbar[slot] = STATE_AIR;
    return player_record_is_valid(player) ||
           fail(error, CR_DAMAGED, "the player's place, mode or slot is invalid");
}

// They are bytes, since they may outgrow an NBT string.
static bool read_settings(nbt_t tag, registry_t *registry, level_t *level, cr_error *error) {
    if (tag.type != NBT_BYTE_ARRAY) return true;
    const text_t text = {(const char *)nbt_array_bytes(tag), (size_t)nbt_count(tag)};
    level->settings = allocated(arena_string(&registry->arena, text), error);
    return level->settings != NULL;
}

static bool read_own_facts(nbt_t own, registry_t *registry, level_t *level, cr_error *error) {
    const int64_t version = nbt_integer(nbt_find(own, "FormatVersion"), 0);
    if (version > SAVE_FORMAT_VERSION)
        return fail(error, CR_UNSUPPORTED,
                    "a newer Craton saved this world (format %lld; this one reads up to %d)",
                    (long long)version, SAVE_FORMAT_VERSION);
    const text_t generator = nbt_string(nbt_find(own, "Generator"));
    level->extent.min_y = (int)nbt_integer(nbt_find(own, "MinY"), 0);
    level->extent.height = (int)nbt_integer(nbt_find(own, "Height"), 0);
    level->seed = nbt_integer(nbt_find(own, "Seed"), 0);
    level->time = nbt_integer(nbt_find(own, "Time"), 0);
    level->generator_version = (int)nbt_integer(nbt_find(own, "GeneratorVersion"), 0);
    snprintf(level->generator, sizeof level->generator, "%.*s", TEXT_ARGS(generator));
    if (version < 1 || !level_is_native(level) || !extent_is_valid(level->extent))
        return fail(error, CR_DAMAGED,
                    "its format version, generator or height is missing or invalid");
    const nbt_t player = nbt_find(own, "Player");
    level->has_player = player.type == NBT_COMPOUND;
    return read_settings(nbt_find(own, "GeneratorSettings"), registry, level, error) &&
           (!level->has_player || read_player(player, registry, &level->player, error));
}

bool level_read(const char *folder, registry_t *registry, level_t *level, cr_error *error) {
    const path_t path = path_format("%s/level.dat", folder);
    buffer_t storage = {0};
    nbt_t root;
    bool ok = nbt_read_file(path.text, &storage, &root, error);
    if (ok) {
        const nbt_t data = nbt_find(root, "Data");
        const nbt_t own = nbt_find(data, "Craton");
        *level = (level_t){.seed = nbt_integer(nbt_find(data, "RandomSeed"), 0)};
        ok = own.type == NBT_END || read_own_facts(own, registry, level, error) ||
             fail_within(error, "%s", path.text);
    }
    buffer_free(&storage);
    return ok;
}

static void put_player(buffer_t *out, const registry_t *registry, const player_record_t *player) {
    nbt_begin_compound(out, "Player");
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        nbt_put_double(out, AXIS_KEYS[axis], player->position[axis]);
    nbt_put_double(out, "Yaw", player->yaw);
    nbt_put_double(out, "Pitch", player->pitch);
    nbt_put_integer(out, "Mode", NBT_INT, player->mode);
    nbt_put_integer(out, "HeldSlot", NBT_INT, player->held_slot);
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

static void put_settings(buffer_t *out, text_t settings) {
    uint8_t *bytes = nbt_put_array(out, "GeneratorSettings", NBT_BYTE_ARRAY, (int)settings.length);
    if (bytes) memcpy(bytes, settings.data, settings.length);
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
    if (level->settings) put_settings(out, text_of(level->settings));
    if (level->has_player) put_player(out, registry, &level->player);
    nbt_end_compound(out);
}

// NBT's strings are not quite UTF-8, so only the ASCII of the folder's name is passed on.
static path_t level_name(const char *folder) {
    text_t name = {"", 0};
    for (text_t rest = text_of(folder); rest.length > 0;) name = text_split(&rest, '/');
    path_t ascii = path_format("%.*s", TEXT_ARGS(name));
    for (char *c = ascii.text; *c; c++)
        if ((unsigned char)*c > '~') *c = '_';
    return ascii;
}

// What viewers and editors look for. Craton reads none of it back.
static void put_minecraft_facts(buffer_t *out, const char *folder, const level_t *level) {
    const double *feet = level->player.position;
    nbt_put_integer(out, "DataVersion", NBT_INT, DATA_VERSION);
    nbt_put_integer(out, "version", NBT_INT, ANVIL_LEVEL_VERSION);
    nbt_put_string(out, "LevelName", level_name(folder).text);
    nbt_put_integer(out, "LastPlayed", NBT_LONG, system_unix_seconds() * 1000);
    nbt_put_integer(out, "GameType", NBT_INT, CREATIVE);
    nbt_put_integer(out, "DayTime", NBT_LONG, NOON_DAY_TIME);
    nbt_put_integer(out, "SpawnX", NBT_INT, (int64_t)floor(feet[AXIS_X]));
    nbt_put_integer(out, "SpawnY", NBT_INT,
                    level->has_player ? (int64_t)feet[AXIS_Y] : DEFAULT_SPAWN_Y);
    nbt_put_integer(out, "SpawnZ", NBT_INT, (int64_t)floor(feet[AXIS_Z]));
    nbt_begin_compound(out, "Version");
    nbt_put_integer(out, "Id", NBT_INT, DATA_VERSION);
    nbt_put_string(out, "Name", "1.21.1");
    nbt_put_string(out, "Series", "main");
    nbt_put_integer(out, "Snapshot", NBT_BYTE, false);
    nbt_end_compound(out);
}

bool level_write(const char *folder, const registry_t *registry, const level_t *level,
                 cr_error *error) {
    buffer_t nbt = {0};
    buffer_t file = {0};
    nbt_begin_compound(&nbt, "");
    nbt_begin_compound(&nbt, "Data");
    put_minecraft_facts(&nbt, folder, level);
    put_own_facts(&nbt, registry, level);
    nbt_end_compound(&nbt);
    nbt_end_compound(&nbt);
    const bool ok =
        (!nbt.failed || fail_no_memory(error)) &&
        deflate_bytes(WRAPPING_GZIP, nbt.data, nbt.size, &file, error) &&
        file_replace(path_format("%s/level.dat", folder).text, file.data, file.size, error);
    buffer_free(&nbt);
    buffer_free(&file);
    return ok;
}
