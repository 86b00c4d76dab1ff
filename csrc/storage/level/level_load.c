#include "storage/level/craton_dat.h"

typedef bool level_reader_t(const char *path, registry_t *registry, level_t *level,
                            cr_error *error);

// How the reading of one of the level's files went.
typedef struct {
    path_t path;
    cr_error failure; // of the file itself, or CR_OK
    bool used_spare;
} reading_t;

static bool is_missing_or_damaged(const cr_error *error) {
    return error->status == CR_DAMAGED || error->status == CR_NOT_FOUND;
}

// The level stays as it is if both the file and its spare copy are missing or damaged.
static bool read_or_use_spare(level_reader_t *read, reading_t *reading, registry_t *registry,
                              level_t *level, cr_error *error) {
    level_t attempt = *level;
    if (!read(reading->path.text, registry, &attempt, error)) {
        if (!is_missing_or_damaged(error)) return false;
        reading->failure = *error;
        attempt = *level;
        const path_t spare = path_format("%s" SPARE_SUFFIX, reading->path.text);
        if (!read(spare.text, registry, &attempt, error)) return is_missing_or_damaged(error);
        reading->used_spare = true;
    }
    *level = attempt;
    return true;
}

static bool report_damage(reading_t *reading, bool refuses, damages_t *damages, cr_error *error) {
    if (refuses)
        return fail(error, CR_DAMAGED, "%s; `craton-world check --repair` restores it",
                    reading->failure.message);
    reading->failure.status = CR_DAMAGED;
    return damages_add(damages, reading->path.text, NULL, &reading->failure) ||
           fail_no_memory(error);
}

bool level_load(const char *folder, bool skips_damage, registry_t *registry, level_t *level,
                damages_t *damages, cr_error *error) {
    *level = (level_t){0};
    reading_t minecrafts = {.path = path_format("%s/" LEVEL_NAME, folder)};
    if (!read_or_use_spare(level_read, &minecrafts, registry, level, error)) return false;
    // A migration ends by replacing level.dat, so until then any craton.dat does not count.
    if (level->is_native && !minecrafts.used_spare) return true;

    reading_t own = {.path = path_format("%s/" CRATON_DAT_NAME, folder)};
    level_t with_own = *level;
    if (!read_or_use_spare(craton_dat_read, &own, registry, &with_own, error)) return false;
    const bool needs_own = level->format_version > 1 || (own.used_spare && with_own.is_native);
    if (with_own.is_native) *level = with_own;
    if (!level->is_native) level->stored = (nbt_t){0};

    const bool refuses = level->is_native && !skips_damage;
    if (needs_own && own.failure.status != CR_OK && !report_damage(&own, refuses, damages, error))
        return false;
    const bool is_lost = level->is_native && minecrafts.used_spare;
    if (minecrafts.failure.status != CR_DAMAGED && !is_lost) return true;
    return report_damage(&minecrafts, refuses, damages, error);
}

void level_keep_common_facts(level_t *level) {
    *level = (level_t){.has_seed = level->has_seed, .seed = level->seed, .name = level->name};
}
