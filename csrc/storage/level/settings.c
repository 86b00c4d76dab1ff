#include "storage/level/settings.h"

#include "base/numbers.h"
#include "storage/level/own_player.h"
#include "storage/upgrade/versions.h"

// These have the same form in every version that has them.
static const char *const STABLE[] = {"GameType", "allowCommands", "Time"};

// These keep their form up to DATA_VERSION. By 26.1 all have changed, or moved to other files.
static const char *const UNTIL_26_1[] = {"GameRules",
                                         "game_rules",
                                         "clearWeatherTime",
                                         "raining",
                                         "rainTime",
                                         "thundering",
                                         "thunderTime",
                                         "BorderCenterX",
                                         "BorderCenterZ",
                                         "BorderDamagePerBlock",
                                         "BorderSafeZone",
                                         "BorderSize",
                                         "BorderSizeLerpTarget",
                                         "BorderSizeLerpTime",
                                         "BorderWarningBlocks",
                                         "BorderWarningTime",
                                         "WanderingTraderSpawnChance",
                                         "WanderingTraderSpawnDelay",
                                         "DayTime",
                                         "Difficulty",
                                         "DifficultyLocked",
                                         "hardcore"};

// These describe the file, or are written again from the level, so nothing is lost with them.
static const char *const REWRITTEN[] = {
    "Craton",     "DataVersion",  "ForgeDataVersion", "LastPlayed",  "LevelName",
    "RandomSeed", "ServerBrands", "SizeOnDisk",       "SpawnX",      "SpawnY",
    "SpawnZ",     "Version",      "WasModded",        "initialized", "spawn",
    "version"};

int level_settings_last_version(nbt_t data) {
    const int own = (int)nbt_integer(nbt_find(data, "DataVersion"), 0);
    const nbt_t player = nbt_find(data, "Player");
    if (player.type != NBT_END && !is_own_player(player)) return max_int(own, DATA_VERSION);
    nbt_cursor_t boss_bars = nbt_children(nbt_find(data, "CustomBossEvents"));
    nbt_t bar; // its name is text, whose form changed in 1.21.5
    if (own < VERSION_1_21_5 && nbt_next(&boss_bars, &bar)) return max_int(own, RELEASE_1_21_4);
    if (nbt_find(data, "BorderSize").type != NBT_END) return max_int(own, RELEASE_1_21_8);
    if (nbt_find(data, "GameRules").type != NBT_END) return max_int(own, RELEASE_1_21_10);
    return INT32_MAX;
}

static bool is_carried(const level_t *level, text_t name) {
    if (!level->is_native) return text_equals(name, "DayTime") || text_equals(name, "Time");
    if (text_is_one_of(name, STABLE, COUNT_OF(STABLE))) return true;
    if (level->data_version >= VERSION_26_1) return text_equals(name, "difficulty_settings");
    return text_is_one_of(name, UNTIL_26_1, COUNT_OF(UNTIL_26_1));
}

// Rounds up, so that converting it back gives the same tick.
static int64_t craton_time_of_day(int64_t day_time) {
    const int64_t since_noon =
        (day_time % MINECRAFT_DAY + 2 * MINECRAFT_DAY - MINECRAFT_NOON) % MINECRAFT_DAY;
    return (since_noon * CRATON_DAY + MINECRAFT_DAY - 1) / MINECRAFT_DAY;
}

void level_take_time(level_t *level, nbt_t data) {
    // In the oldest worlds, one counter is both the world's age and its time of day.
    nbt_t day_time = nbt_find(data, "DayTime");
    if (day_time.type == NBT_END && level->data_version < VERSION_26_1)
        day_time = nbt_find(data, "Time");
    if (day_time.type != NBT_END) level->time = craton_time_of_day(nbt_integer(day_time, 0));
}

// The Craton tag marks the file as Craton's own, so that level_write fills in the rest of it.
static void put_settings(const level_t *level, nbt_t data, buffer_t *out, buffer_t *left_behind) {
    const int version = (int)nbt_integer(nbt_find(data, "DataVersion"), 0);
    nbt_begin_compound(out, "");
    nbt_begin_compound(out, "Data");
    nbt_begin_compound(out, "Craton");
    nbt_end_compound(out);
    nbt_put_integer(out, "DataVersion", NBT_INT, max_int(version, DATA_VERSION));
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(data); nbt_next(&cursor, &tag);) {
        if (tag.name.length == 0) continue;
        if (is_carried(level, tag.name)) {
            nbt_put_copy(out, tag);
        } else if (!text_is_one_of(tag.name, REWRITTEN, COUNT_OF(REWRITTEN))) {
            buffer_append(left_behind, tag.name.data, tag.name.length);
            buffer_append_string(left_behind, "\n");
        }
    }
    nbt_end_compound(out);
    nbt_end_compound(out);
}

bool level_import_settings(level_t *level, const char *folder, bool takes_time, buffer_t *storage,
                           buffer_t *left_behind, cr_error *error) {
    buffer_t file = {0};
    nbt_t root;
    const bool is_read = level_read_tags(folder, &file, &root, error);
    if (is_read) {
        const nbt_t data = nbt_find(root, "Data");
        if (takes_time) level_take_time(level, data);
        const int version = (int)nbt_integer(nbt_find(data, "DataVersion"), 0);
        level->data_version = max_int(level->data_version, version);
        put_settings(level, data, storage, left_behind);
    }
    buffer_free(&file);
    if (!is_read) return false;
    if (storage->failed || left_behind->failed) return fail_no_memory(error);
    return nbt_parse(storage->data, storage->size, &level->stored, error);
}
