#include "save/level.h"

static bool is_missing_or_damaged(const cr_error *error) {
    return error->status == CR_DAMAGED || error->status == CR_NOT_FOUND;
}

bool level_load(const char *folder, bool skips_damage, registry_t *registry, level_t *level,
                damages_t *damages, cr_error *error) {
    const path_t path = path_format("%s/" LEVEL_NAME, folder);
    if (level_read(path.text, registry, level, error)) return true;
    if (!is_missing_or_damaged(error)) return false;
    cr_error cause = *error;
    if (!level_read(path_format("%s/" SPARE_LEVEL_NAME, folder).text, registry, level, error)) {
        if (!is_missing_or_damaged(error)) return false;
        *level = (level_t){0};
    }
    if (cause.status != CR_DAMAGED && !level->is_native) return true;
    cause.status = CR_DAMAGED;
    if (level->is_native && !skips_damage)
        return fail(error, CR_DAMAGED,
                    "%s; `craton-world check --repair` restores it from its copy", cause.message);
    return damages_add(damages, path.text, NULL, &cause) || fail_no_memory(error);
}

void level_keep_common_facts(level_t *level) { *level = (level_t){.seed = level->seed}; }
