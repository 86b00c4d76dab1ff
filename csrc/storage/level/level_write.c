// Writes level.dat, for Minecraft and its tools. Of what is written here, Craton reads back only
// the name and the spawn point. Tags that another program has added are kept.
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "base/numbers.h"
#include "base/utf8.h"
#include "codec/compress.h"
#include "codec/modified_utf8.h"
#include "codec/nbt_values.h"
#include "os/system.h"
#include "storage/level/dimension_type.h"
#include "storage/level/own_player.h"
#include "storage/level/settings.h"
#include "storage/level/world_gen_settings.h"
#include "storage/upgrade/versions.h"
#include "storage/world_folder.h"

enum {
    ANVIL_LEVEL_VERSION = 19133,
    SURVIVAL = 0,
    CREATIVE = 1,
    DEFAULT_SPAWN_Y = 80,
};

static const struct {
    int data_version;
    const char *name;
} RELEASES[] = {
    {3955, "1.21.1"}, {4080, "1.21.2"},  {4082, "1.21.3"},  {4189, "1.21.4"},
    {4325, "1.21.5"}, {4435, "1.21.6"},  {4438, "1.21.7"},  {4440, "1.21.8"},
    {4554, "1.21.9"}, {4556, "1.21.10"}, {4671, "1.21.11"}, {4786, "26.1"},
    {4788, "26.1.1"}, {4790, "26.1.2"},  {4903, "26.2"},    {5023, "26.3"},
};

// What a level.dat is written from.
typedef struct {
    const char *folder;
    const level_t *level;
    nbt_t stored; // its Data as it was read
    bool has_dimensions_folder;
    bool has_height_pack;
    name_list_t new_packs; // those in datapacks/, if the stored file has no list
    int highest_version;   // of all the world's data
    int label;             // the DataVersion that this file follows
} level_dat_t;

bool level_has_dimensions_folder(const char *folder, const level_t *level) {
    if (path_kind(path_format("%s/" OVERWORLD_FOLDER "/region", folder).text) == PATH_FOLDER)
        return true;
    return level->data_version >= VERSION_26_1 &&
           path_kind(path_format("%s/region", folder).text) == PATH_MISSING;
}

// Minecraft checks this tag, and warns before it opens a world that is newer than itself.
static void put_release(buffer_t *out, int data_version) {
    char name[32];
    snprintf(name, sizeof name, "data version %d", data_version);
    for (int i = 0; i < COUNT_OF(RELEASES); i++)
        if (RELEASES[i].data_version == data_version)
            snprintf(name, sizeof name, "%s", RELEASES[i].name);
    nbt_begin_compound(out, "Version");
    nbt_put_integer(out, "Id", NBT_INT, data_version);
    nbt_put_string(out, "Name", name);
    nbt_put_string(out, "Series", "main");
    nbt_put_integer(out, "Snapshot", NBT_BYTE, false);
    nbt_end_compound(out);
}

// Other tools put their camera at the spawn point, so it follows the player once there is one.
static void put_spawn(buffer_t *out, const level_t *level, int label) {
    const nbt_t stored = nbt_find(level->stored, "Data");
    const bool is_stored = nbt_find(stored, "spawn").type == NBT_COMPOUND;
    if (level->is_imported && is_stored && label >= VERSION_1_21_9) return;
    block_pos_t at = level->has_spawn ? level->spawn : (block_pos_t){0, DEFAULT_SPAWN_Y, 0};
    if (level->has_player && !level->is_imported) at = block_containing(level->player.position);
    if (label < VERSION_1_21_9) {
        nbt_put_integer(out, "SpawnX", NBT_INT, at.x);
        nbt_put_integer(out, "SpawnY", NBT_INT, at.y);
        nbt_put_integer(out, "SpawnZ", NBT_INT, at.z);
        return;
    }
    nbt_begin_compound(out, "spawn");
    nbt_put_string(out, "dimension", "minecraft:overworld");
    nbt_put_ints(out, "pos", (const int32_t[]){at.x, at.y, at.z}, AXIS_COUNT);
    uint32_t yaw_bits = 0;
    nbt_narrow_double(nbt_real(nbt_find(stored, "SpawnAngle"), 0), &yaw_bits);
    nbt_put_integer(out, "yaw", NBT_FLOAT, yaw_bits);
    nbt_put_integer(out, "pitch", NBT_FLOAT, 0);
    nbt_end_compound(out);
}

// Craton keeps only the time of day. A converted world's age and count of days stay as stored.
static void put_time(buffer_t *out, const level_t *level, int label) {
    const int64_t of_day = (level->time % CRATON_DAY + CRATON_DAY) % CRATON_DAY;
    int64_t day_time = MINECRAFT_NOON + of_day * MINECRAFT_DAY / CRATON_DAY;
    int64_t age = day_time;
    if (level->is_imported && level->is_native) {
        const nbt_t stored = nbt_find(level->stored, "Data");
        const int64_t days =
            nbt_integer(nbt_find(stored, "DayTime"), 0) / MINECRAFT_DAY % INT32_MAX;
        day_time = days * MINECRAFT_DAY + day_time % MINECRAFT_DAY;
        age = nbt_integer(nbt_find(stored, "Time"), age);
    }
    nbt_put_integer(out, "Time", NBT_LONG, age);
    if (label < VERSION_26_1) nbt_put_integer(out, "DayTime", NBT_LONG, day_time);
}

static void put_last_played(buffer_t *out) {
    nbt_put_integer(out, "LastPlayed", NBT_LONG, system_unix_seconds() * 1000);
}

static void put_folder_name(buffer_t *out, const char *folder) {
    path_t name = {""}; // with any bytes that are not UTF-8 replaced
    for (text_t rest = path_name(folder); rest.length > 0;)
        utf8_append(name.text, sizeof name.text, utf8_take(&rest));
    buffer_t storage = {0};
    nbt_put_text(out, "LevelName", modified_utf8_encode(text_of(name.text), &storage));
    out->failed |= storage.failed;
    buffer_free(&storage);
}

static void put_difficulty(buffer_t *out, const level_dat_t *file) {
    if (file->label < VERSION_26_1) {
        const int64_t is_hardcore = nbt_integer(nbt_find(file->stored, "hardcore"), false);
        nbt_put_integer(out, "Difficulty", NBT_BYTE, 0);
        nbt_put_integer(out, "hardcore", NBT_BYTE, is_hardcore);
        return;
    }
    nbt_begin_compound(out, "difficulty_settings");
    nbt_put_string(out, "difficulty", "peaceful");
    nbt_put_integer(out, "hardcore", NBT_BYTE, false);
    nbt_put_integer(out, "locked", NBT_BYTE, false);
    nbt_end_compound(out);
}

// A world with no list has all the packs in its folder, as in Minecraft.
static void put_data_packs(buffer_t *out, const level_dat_t *file) {
    const nbt_t disabled = nbt_find(nbt_find(file->stored, "DataPacks"), "Disabled");
    nbt_begin_compound(out, "DataPacks");
    nbt_begin_list(out, "Enabled", NBT_STRING, 1 + file->new_packs.count + file->has_height_pack);
    nbt_put_string(out, NULL, "vanilla");
    buffer_t storage = {0};
    for (int i = 0; i < file->new_packs.count; i++) {
        const path_t id = path_format("file/%s", file->new_packs.items[i]);
        nbt_put_text(out, NULL, modified_utf8_encode(text_of(id.text), &storage));
    }
    out->failed |= storage.failed;
    buffer_free(&storage);
    if (file->has_height_pack) nbt_put_string(out, NULL, "file/" HEIGHT_PACK_NAME);
    if (disabled.type == NBT_LIST) nbt_put_copy(out, disabled);
    else nbt_begin_list(out, "Disabled", NBT_END, 0);
    nbt_end_compound(out);
}

static bool is_stored(const level_dat_t *file, const char *name) {
    return nbt_find(file->stored, name).type != NBT_END;
}

static bool has_own_player(const level_dat_t *file) {
    return is_own_player(nbt_find(file->stored, "Player"));
}

// Minecraft then goes on with Craton's player. Another program's is never replaced, and Craton's
// has only the form of DATA_VERSION.
static void put_survival(buffer_t *out, const level_dat_t *file) {
    const level_t *level = file->level;
    nbt_put_integer(out, "GameType", NBT_INT, SURVIVAL);
    const int64_t version = nbt_integer(nbt_find(level->player_tags, "DataVersion"), 0);
    if (!level->has_player || file->label != DATA_VERSION || version != DATA_VERSION) return;
    if (level->is_imported || (is_stored(file, "Player") && !has_own_player(file))) return;
    nbt_begin_compound(out, "Player");
    own_player_put(out, &level->player, level);
    nbt_end_compound(out);
}

// The tags that an editor may set, and which are then left as they are.
static void put_defaults(buffer_t *out, const level_dat_t *file) {
    const level_t *level = file->level;
    if (level->name.length > 0) nbt_put_text(out, "LevelName", level->name);
    else put_folder_name(out, file->folder);
    if (level->rules.game_mode == CR_SURVIVAL) put_survival(out, file);
    else if (!is_stored(file, "GameType") || has_own_player(file))
        nbt_put_integer(out, "GameType", NBT_INT, CREATIVE);
    if (!is_stored(file, "allowCommands")) nbt_put_integer(out, "allowCommands", NBT_BYTE, true);
    if (!is_stored(file, "Difficulty") && !is_stored(file, "difficulty_settings"))
        put_difficulty(out, file);
    const int pack_count = nbt_count(nbt_find(nbt_find(file->stored, "DataPacks"), "Enabled"));
    if (pack_count < (file->has_height_pack ? 2 : 1)) put_data_packs(out, file);

    const nbt_t settings = nbt_find(file->stored, "WorldGenSettings");
    const nbt_t format = nbt_find(nbt_find(file->stored, "Craton"), "FormatVersion");
    const bool is_outdated =
        nbt_integer(format, 0) == 1 && world_gen_settings_are_outdated(settings);
    const bool lacks_settings = settings.type == NBT_END || is_outdated;
    if (lacks_settings && !file->has_dimensions_folder) world_gen_settings_put(out, level->seed);
}

// The Craton tag makes releases that read only format 1 refuse the world. It also shows that Craton
// wrote the file last, since Minecraft drops it.
static void put_own_tags(buffer_t *out, const level_dat_t *file) {
    nbt_begin_compound(out, "Craton");
    nbt_put_integer(out, "FormatVersion", NBT_INT, SAVE_FORMAT_VERSION);
    nbt_end_compound(out);
    nbt_put_integer(out, "DataVersion", NBT_INT, file->label);
    nbt_put_integer(out, "version", NBT_INT, ANVIL_LEVEL_VERSION);
    nbt_put_integer(out, "initialized", NBT_BYTE, true);
    put_spawn(out, file->level, file->label);
    put_time(out, file->level, file->label);
    put_defaults(out, file);
}

static bool is_obsolete(const level_dat_t *file, text_t name) {
    static const char *const OLD_SPAWN[] = {"SpawnX", "SpawnY", "SpawnZ", "SpawnAngle"};
    if (text_equals(name, "Player")) return has_own_player(file);
    return file->label >= VERSION_1_21_9 && text_is_one_of(name, OLD_SPAWN, COUNT_OF(OLD_SPAWN));
}

// Appends those of the stored tags whose names `tags` does not have yet.
static void put_kept_tags(buffer_t *tags, const level_dat_t *file) {
    if (tags->failed) return;
    const nbt_t present = {NBT_COMPOUND, {"", 0}, tags->data, .end = tags->data + tags->size};
    name_map_t names = {0};
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(present); nbt_next(&cursor, &tag);)
        tags->failed |= !name_map_put(&names, tag.name, 0);
    for (nbt_cursor_t cursor = nbt_children(file->stored); nbt_next(&cursor, &tag);)
        if (name_map_get(&names, tag.name) == MAP_ABSENT && !is_obsolete(file, tag.name))
            nbt_put_copy(tags, tag);
    name_map_free(&names);
}

bool level_file_write(const char *folder, const char *name, bool with_spare, const buffer_t *nbt,
                      cr_error *error) {
    if (nbt->failed) return fail_no_memory(error);
    const path_t path = path_format("%s/%s", folder, name);
    const path_t spare = path_format("%s" SPARE_SUFFIX, path.text);
    buffer_t file = {0};
    bool ok = deflate_bytes(WRAPPING_GZIP, nbt->data, nbt->size, &file, error);
    if (ok) ok = file_replace(path.text, file.data, file.size, error);
    if (ok && with_spare) ok = file_swap_in(spare.text, file.data, file.size, error);
    buffer_free(&file);
    return ok;
}

// Wraps the tags as the file's Data. Mods keep tags of their own beside that, in `stored_root`.
static bool write_data(const char *folder, bool with_spare, const buffer_t *tags, nbt_t stored_root,
                       cr_error *error) {
    if (tags->failed) return fail_no_memory(error);
    buffer_t nbt = {0};
    nbt_begin_compound(&nbt, "");
    nbt_begin_compound(&nbt, "Data");
    buffer_append(&nbt, tags->data, tags->size);
    nbt_end_compound(&nbt);
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(stored_root); nbt_next(&cursor, &tag);)
        if (!text_equals(tag.name, "Data")) nbt_put_copy(&nbt, tag);
    nbt_end_compound(&nbt);
    const bool ok = level_file_write(folder, LEVEL_NAME, with_spare, &nbt, error);
    buffer_free(&nbt);
    return ok;
}

// Completes `tags` with the stored ones, and writes the file.
static bool write_file(const level_dat_t *file, bool with_spare, buffer_t *tags, cr_error *error) {
    put_kept_tags(tags, file);
    return write_data(file->folder, with_spare, tags, file->level->stored, error);
}

static int stored_release(nbt_t data) {
    return (int)nbt_integer(nbt_find(nbt_find(data, "Version"), "Id"), 0);
}

// With a label of 26.1 or later, Minecraft would not look for chunks in region/. So a world in the
// old layout keeps an earlier label, and Minecraft moves the chunks itself.
static level_dat_t describe_file(const char *folder, const level_t *level) {
    level_dat_t file = {
        .folder = folder,
        .level = level,
        .stored = nbt_find(level->stored, "Data"),
        .has_dimensions_folder = level_has_dimensions_folder(folder, level),
        .highest_version = max_int(level->data_version, DATA_VERSION),
    };
    file.highest_version = max_int(file.highest_version, stored_release(file.stored));
    file.label = file.highest_version;
    if (file.label >= VERSION_26_1 && !file.has_dimensions_folder) file.label = VERSION_1_21_11;
    if (!file.has_dimensions_folder)
        file.label = min_int(file.label, level_settings_last_version(file.stored));
    return file;
}

// Whether another program wrote the file last. Craton cannot upgrade its player and rules, so it
// must keep its DataVersion.
static bool is_another_programs(const level_dat_t *file) {
    return file->stored.type != NBT_END && !is_stored(file, "Craton");
}

// A converted world may have a data pack of its own for its height, which must not be overridden.
static bool choose_height_pack(level_dat_t *file, cr_error *error) {
    const extent_t extent = file->level->extent;
    file->has_height_pack = needs_height_pack(extent);
    if (!file->has_height_pack) return true;
    const path_t pack = path_format("%s/datapacks/" HEIGHT_PACK_NAME, file->folder);
    if (path_kind(pack.text) != PATH_MISSING) return true;
    dimension_t overworld;
    dimension_type_t type;
    dimension_of_folder("", &overworld);
    if (!dimension_type_find(file->folder, file->stored, &overworld, &type, error)) return false;
    const extent_t declared = extent_union(type.extent, MINECRAFT_EXTENT);
    file->has_height_pack =
        !type.has_extent || !extent_equals(extent_union(declared, extent), declared);
    return true;
}

static bool list_new_packs(level_dat_t *file, arena_t *arena, cr_error *error) {
    if (nbt_find(nbt_find(file->stored, "DataPacks"), "Enabled").type == NBT_LIST) return true;
    const path_t folder = path_format("%s/datapacks", file->folder);
    name_list_t *names = &file->new_packs;
    if (!folder_list_if_any(folder.text, arena, names, error)) return false;
    int kept = 0;
    for (int i = 0; i < names->count; i++) {
        const char *name = names->items[i];
        const bool is_folder =
            path_kind(path_format("%s/%s", folder.text, name).text) == PATH_FOLDER;
        const bool is_pack = is_folder || name_has_extension(text_of(name), ".zip");
        if (is_pack && strcmp(name, HEIGHT_PACK_NAME) != 0) names->items[kept++] = name;
    }
    names->count = kept;
    return true;
}

static bool write_related_files(const level_dat_t *file, cr_error *error) {
    const level_t *level = file->level;
    if (file->has_dimensions_folder && !world_gen_settings_write(file->folder, level, error))
        return false;
    if (!file->has_height_pack) return true;
    return height_pack_write(file->folder, level->extent, error);
}

static bool write_level(const char *folder, const level_t *level, level_writer_t *writer,
                        cr_error *error) {
    level_dat_t file = describe_file(folder, level);
    const bool is_foreign = is_another_programs(&file);
    if (is_foreign && stored_release(file.stored) >= file.highest_version &&
        path_kind(path_format("%s/" LEVEL_NAME, folder).text) == PATH_FILE)
        return true;
    if (!choose_height_pack(&file, error)) return false;

    arena_t arena = {0};
    bool ok = is_foreign || list_new_packs(&file, &arena, error);
    buffer_t tags = {0};
    put_release(&tags, file.highest_version);
    if (is_foreign) file.label = 0;
    else put_own_tags(&tags, &file);
    free(file.new_packs.items);
    arena_free(&arena);
    const uint64_t digest = XXH3_64bits(tags.data, tags.size);
    // The file is left alone if nothing in it would change but the time that it was last played.
    if (ok && (tags.failed || !writer->has_written || digest != writer->digest)) {
        put_last_played(&tags);
        if (!writer->has_written) ok = write_related_files(&file, error);
        if (ok) ok = write_file(&file, !writer->has_written, &tags, error);
        writer->has_written |= ok;
        writer->digest = ok ? digest : 0;
    }
    buffer_free(&tags);
    return ok;
}

static bool raise_version(const char *folder, nbt_t root, int data_version, cr_error *error) {
    const nbt_t data = nbt_find(root, "Data");
    if (stored_release(data) >= max_int(data_version, DATA_VERSION)) return true;
    level_t level = {.stored = root, .data_version = data_version, .is_imported = true};
    level_read_spawn(data, &level);
    level_dat_t file = describe_file(folder, &level);
    buffer_t tags = {0};
    put_release(&tags, file.highest_version);
    if (is_another_programs(&file)) {
        file.label = 0;
    } else {
        nbt_put_integer(&tags, "DataVersion", NBT_INT, file.label);
        put_spawn(&tags, &level, file.label);
    }
    const bool ok = write_file(&file, false, &tags, error);
    buffer_free(&tags);
    return ok;
}

// The writers of a save's dimensions are all in one process. Each reads level.dat and writes it
// under this mutex, so that none undoes the version that another has raised.
static pthread_mutex_t level_mutex = PTHREAD_MUTEX_INITIALIZER;

// A forked child has none of the threads that may have held it.
static void reset_mutex(void) { pthread_mutex_init(&level_mutex, NULL); }
static void watch_forks(void) { pthread_atfork(NULL, NULL, reset_mutex); }

static void lock_levels(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, watch_forks);
    pthread_mutex_lock(&level_mutex);
}

// `*root` is NBT_END if the file is missing or damaged.
static bool read_current(const char *folder, buffer_t *storage, nbt_t *root, cr_error *error) {
    if (nbt_read_file(path_format("%s/" LEVEL_NAME, folder).text, storage, root, error))
        return true;
    *root = (nbt_t){0};
    return error->status == CR_NOT_FOUND || error->status == CR_DAMAGED;
}

bool level_write(const char *folder, const level_t *level, level_writer_t *writer,
                 cr_error *error) {
    buffer_t storage = {0};
    nbt_t current;
    lock_levels();
    bool ok = read_current(folder, &storage, &current, error);
    level_t raised = *level;
    raised.data_version = max_int(level->data_version, stored_release(nbt_find(current, "Data")));
    if (ok) ok = write_level(folder, &raised, writer, error);
    pthread_mutex_unlock(&level_mutex);
    buffer_free(&storage);
    return ok;
}

bool level_raise_version(const char *folder, int data_version, cr_error *error) {
    buffer_t storage = {0};
    nbt_t current;
    lock_levels();
    bool ok = read_current(folder, &storage, &current, error);
    if (ok && current.type != NBT_END) ok = raise_version(folder, current, data_version, error);
    pthread_mutex_unlock(&level_mutex);
    buffer_free(&storage);
    return ok;
}

bool level_write_alpha(const char *folder, const level_t *level, cr_error *error) {
    buffer_t tags = {0};
    nbt_put_integer(&tags, "RandomSeed", NBT_LONG, level->seed);
    nbt_put_integer(&tags, "SizeOnDisk", NBT_LONG, 0);
    if (level->name.length > 0) nbt_put_text(&tags, "LevelName", level->name);
    put_spawn(&tags, level, 0);
    put_time(&tags, level, 0);
    put_last_played(&tags);
    const bool ok = write_data(folder, false, &tags, (nbt_t){0}, error);
    buffer_free(&tags);
    return ok;
}
