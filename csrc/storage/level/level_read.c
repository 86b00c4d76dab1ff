// Reads level.dat, and combines it with craton.dat and the spare copies of both.

#include "storage/level/craton_dat.h"

// Since 26.1 the seed has a file of its own.
static bool read_seed(nbt_t data, const char *path, level_t *level, cr_error *error) {
    nbt_t seed = nbt_find(nbt_find(data, "WorldGenSettings"), "seed");
    if (seed.type == NBT_END) seed = nbt_find(data, "RandomSeed");
    buffer_t storage = {0};
    bool ok = true;
    if (seed.type == NBT_END) {
        const path_t apart = path_format("%s/" WORLD_GEN_SETTINGS_NAME, path_parent(path).text);
        nbt_t root;
        if (nbt_read_file(apart.text, &storage, &root, error))
            seed = nbt_find(nbt_find(root, "data"), "seed");
        else ok = is_tolerable(error);
    }
    level->has_seed = seed.type != NBT_END;
    level->seed = nbt_integer(seed, 0);
    buffer_free(&storage);
    return ok;
}

void level_read_spawn(nbt_t data, level_t *level) {
    static const char *const OLD_KEYS[AXIS_COUNT] = {"SpawnX", "SpawnY", "SpawnZ"};
    const nbt_t array = nbt_find(nbt_find(data, "spawn"), "pos");
    const bool has_array = array.type == NBT_INT_ARRAY && nbt_count(array) == AXIS_COUNT;
    int32_t at[AXIS_COUNT];
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        at[axis] = has_array ? nbt_int_at(array, axis)
                             : (int32_t)nbt_integer(nbt_find(data, OLD_KEYS[axis]), INT32_MAX);
    level->spawn = (block_pos_t){at[AXIS_X], at[AXIS_Y], at[AXIS_Z]};
    level->has_spawn = within_world_radius(at[AXIS_X], at[AXIS_Z]);
}

static bool parse(nbt_t root, const char *path, registry_t *registry, level_t *level,
                  cr_error *error) {
    *level = (level_t){0};
    if (!nbt_keep(root, &registry->arena, &level->stored, error)) return false;
    const nbt_t data = nbt_find(level->stored, "Data");
    level->data_version = (int)nbt_integer(nbt_find(data, "DataVersion"), 0);
    level->name = nbt_string(nbt_find(data, "LevelName"));
    level->minecraft_time = nbt_integer(nbt_find(data, "Time"), 0);
    level_read_spawn(data, level);
    if (!read_seed(data, path, level, error)) return false;

    const nbt_t metadata = nbt_find(data, "Craton");
    if (metadata.type == NBT_END) return true;
    if (!craton_dat_check_version(metadata, &level->format_version, error)) return false;
    if (level->format_version > 1) return true;
    return craton_dat_parse(metadata, registry, level, error);
}

bool level_read(const char *path, registry_t *registry, level_t *level, cr_error *error) {
    buffer_t storage = {0};
    nbt_t root;
    bool ok = nbt_read_file(path, &storage, &root, error);
    if (ok && !parse(root, path, registry, level, error)) ok = fail_within(error, "%s", path);
    buffer_free(&storage);
    return ok;
}

bool level_read_tags(const char *folder, buffer_t *storage, nbt_t *root, cr_error *error) {
    const path_t path = path_format("%s/" LEVEL_NAME, folder);
    if (nbt_read_file(path.text, storage, root, error)) return true;
    if (!is_tolerable(error)) return false;
    const path_t spare = path_format("%s" SPARE_SUFFIX, path.text);
    if (nbt_read_file(spare.text, storage, root, error)) return true;
    *root = (nbt_t){0};
    return is_tolerable(error);
}

typedef bool level_reader_t(const char *path, registry_t *registry, level_t *level,
                            cr_error *error);

// One of the level's files, and the outcome of reading it.
typedef struct {
    path_t path;
    cr_error failure; // of the file itself, or CR_OK
    bool used_spare;
} level_file_t;

static bool is_missing_or_damaged(const cr_error *error) {
    return error->status == CR_DAMAGED || error->status == CR_NOT_FOUND;
}

// The level stays as it is if both the file and its spare copy are missing or damaged.
static bool read_or_use_spare(level_reader_t *read, level_file_t *file, registry_t *registry,
                              level_t *level, cr_error *error) {
    level_t attempt = *level;
    if (!read(file->path.text, registry, &attempt, error)) {
        if (!is_missing_or_damaged(error)) return false;
        file->failure = *error;
        attempt = *level;
        const path_t spare = path_format("%s" SPARE_SUFFIX, file->path.text);
        if (!read(spare.text, registry, &attempt, error)) return is_missing_or_damaged(error);
        file->used_spare = true;
    }
    *level = attempt;
    return true;
}

static bool report_damage(level_file_t *file, bool refuses, damages_t *damages, cr_error *error) {
    if (refuses)
        return fail(error, CR_DAMAGED, "%s; `craton-world check --repair` restores it",
                    file->failure.message);
    file->failure.status = CR_DAMAGED;
    if (!damages_add(damages, file->path.text, NULL, &file->failure)) return fail_no_memory(error);
    return true;
}

bool level_load(const char *folder, bool skips_damage, registry_t *registry, level_t *level,
                damages_t *damages, cr_error *error) {
    *level = (level_t){0};
    level_file_t level_dat = {.path = path_format("%s/" LEVEL_NAME, folder)};
    if (!read_or_use_spare(level_read, &level_dat, registry, level, error)) return false;
    // This is format 1. A migration ends by replacing level.dat, so until then any craton.dat is
    // ignored.
    if (level->is_native && !level_dat.used_spare) return true;

    level_file_t craton_dat = {.path = path_format("%s/" CRATON_DAT_NAME, folder)};
    level_t combined = *level;
    if (!read_or_use_spare(craton_dat_read, &craton_dat, registry, &combined, error)) return false;
    const bool needs_craton_dat =
        level->format_version > 1 || (craton_dat.used_spare && combined.is_native);
    if (combined.is_native) *level = combined;
    if (!level->is_native) level->stored = (nbt_t){0};

    const bool refuses = level->is_native && !skips_damage;
    if (needs_craton_dat && craton_dat.failure.status != CR_OK &&
        !report_damage(&craton_dat, refuses, damages, error))
        return false;
    const bool is_lost = level->is_native && level_dat.used_spare;
    if (level_dat.failure.status != CR_DAMAGED && !is_lost) return true;
    return report_damage(&level_dat, refuses, damages, error);
}

void level_copy_progress(level_t *to, const level_t *from) {
    to->time = from->time;
    to->age = from->age;
    to->has_rules = from->has_rules;
    to->rules = from->rules;
    to->has_player = from->has_player;
    to->player = from->player;
    to->player_tags = from->player_tags;
    to->player_storage = from->player_storage;
}

void level_keep_common_facts(level_t *level) {
    *level = (level_t){.has_seed = level->has_seed, .seed = level->seed, .name = level->name};
}

bool level_load_dimension(const char *folder, const char *dimension, bool skips_damage,
                          registry_t *registry, level_t *level, damages_t *damages,
                          cr_error *error) {
    level_keep_common_facts(level);
    level_file_t file = {.path = path_format("%s/%s", folder, craton_dat_name(dimension).text)};
    if (!read_or_use_spare(craton_dat_read, &file, registry, level, error)) return false;
    if (file.failure.status != CR_DAMAGED && !file.used_spare) return true;
    return report_damage(&file, level->is_native && !skips_damage, damages, error);
}
