#include <string.h>

#include "base/compress.h"
#include "save/repair.h"

bool is_level_file(const store_t *store, const char *path) {
    return !strcmp(path, path_format("%s/" LEVEL_NAME, store->folder.text).text);
}

static bool is_sound_level(const store_t *store, const char *path, cr_error *error) {
    level_t level;
    return level_read(path, store->registry, &level, error);
}

bool repair_level(const repair_t *repair, damage_t *damage, cr_error *error) {
    const path_t spare = path_format("%s/" SPARE_LEVEL_NAME, repair->store->folder.text);
    if (is_sound_level(repair->store, damage->file, error)) return true;
    if (!is_tolerable(error) || !is_sound_level(repair->store, spare.text, error))
        return is_tolerable(error);
    buffer_t bytes = {0};
    const bool ok = file_read_all(spare.text, INFLATED_SIZE_LIMIT, &bytes, error) &&
                    repair_set_aside(repair, damage->file, error) &&
                    file_replace(damage->file, bytes.data, bytes.size, error);
    if (ok) damage->mending = CR_RESTORED;
    buffer_free(&bytes);
    return ok;
}
