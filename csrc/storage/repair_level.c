#include <string.h>

#include "codec/compress.h"
#include "storage/level/craton_dat.h"
#include "storage/repair.h"

static bool is_named(const store_t *store, const char *path, const char *name) {
    return !strcmp(path, path_format("%s/%s", store->folder.text, name).text);
}

bool is_level_file(const store_t *store, const char *path) {
    return is_named(store, path, LEVEL_NAME) || is_named(store, path, CRATON_DAT_NAME);
}

static bool can_read(const store_t *store, bool is_metadata, const char *path, cr_error *error) {
    level_t level = {0};
    return (is_metadata ? craton_dat_read : level_read)(path, store->registry, &level, error);
}

static bool restore(const repair_t *repair, damage_t *damage, const char *spare, cr_error *error) {
    buffer_t bytes = {0};
    bool ok = file_read_all(spare, INFLATED_SIZE_LIMIT, &bytes, error);
    if (ok) ok = repair_set_aside(repair, damage->file, error);
    if (ok) ok = file_replace(damage->file, bytes.data, bytes.size, error);
    if (ok) damage->mending = CR_RESTORED;
    buffer_free(&bytes);
    return ok;
}

// Craton needs nothing from its own world's level.dat, and can write another.
static bool write_afresh(const repair_t *repair, damage_t *damage, cr_error *error) {
    const char *folder = repair->store->folder.text;
    level_t level = {0};
    const path_t metadata = path_format("%s/" CRATON_DAT_NAME, folder);
    if (!craton_dat_read(metadata.text, repair->store->registry, &level, error))
        return is_tolerable(error);
    if (!repair_set_aside(repair, damage->file, error)) return false;
    if (!level_write(folder, &level, &(level_writer_t){0}, error)) return false;
    damage->mending = CR_RESTORED;
    return true;
}

bool repair_level(const repair_t *repair, damage_t *damage, cr_error *error) {
    const store_t *store = repair->store;
    const bool is_metadata = is_named(store, damage->file, CRATON_DAT_NAME);
    if (can_read(store, is_metadata, damage->file, error)) return true;
    if (!is_tolerable(error)) return false;
    const path_t spare = path_format("%s" SPARE_SUFFIX, damage->file);
    if (can_read(store, is_metadata, spare.text, error))
        return restore(repair, damage, spare.text, error);
    if (!is_tolerable(error)) return false;
    return is_metadata || store->format != FORMAT_CRATON || write_afresh(repair, damage, error);
}
