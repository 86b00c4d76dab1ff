#include "storage/repair.h"

#include <string.h>

#include "storage/region/region.h"

bool repair_set_aside(const repair_t *repair, const char *path, cr_error *error) {
    const path_t copy =
        path_format("%s%s", repair->aside, path + strlen(repair->store->folder.text));
    buffer_t bytes = {0};
    const bool ok = file_read_all(path, SIZE_MAX, &bytes, error)
                        ? folder_make(path_parent(copy.text).text, error) &&
                              file_replace(copy.text, bytes.data, bytes.size, error)
                        : error->status == CR_NOT_FOUND;
    buffer_free(&bytes);
    return ok;
}

static bool repair_chunk_file(const repair_t *repair, damage_t *damage, cr_error *error) {
    block_column_t *blocks = NULL;
    const store_t *culprit = NULL;
    const bool loads = store_load(repair->store, damage->chunk, &blocks, &culprit, error);
    block_column_release(blocks);
    if (loads || error->status != CR_DAMAGED) return loads || is_tolerable(error);
    if (!repair_set_aside(repair, damage->file, error) || !file_remove(damage->file, error))
        return false;
    known_files_remove(repair->store->known_files, damage->chunk);
    damage->mending = CR_REMOVED;
    return folder_sync(path_parent(damage->file).text, error);
}

// Damage in the world beneath a save, or in the files beside the land, matches none of these.
static bool repair_one(const repair_t *repair, damage_t *damage, cr_error *error) {
    const store_t *store = repair->store;
    chunk_pos_t corner;
    if (is_level_file(store, damage->file)) return repair_level(repair, damage, error);
    if (!store_has_regions(store))
        return !damage->has_chunk || repair_chunk_file(repair, damage, error);
    return !region_corner_of(regions_of(store), damage->file, &corner) ||
           repair_region(repair, corner, error);
}

bool store_repair(store_t *store, damages_t *damages, const char *aside, cr_error *error) {
    if (damages->list.count == 0) return true;
    if (!store_lock(store, error)) return false;
    const repair_t repair = {store, damages, aside};
    name_map_t visited = {0};
    bool ok = true;
    for (int i = 0; ok && i < damages->list.count; i++) {
        damage_t *damage = &damages->list.items[i];
        if (damage->status != CR_DAMAGED ||
            name_map_get(&visited, text_of(damage->file)) != MAP_ABSENT)
            continue;
        ok = (name_map_put(&visited, text_of(damage->file), 0) || fail_no_memory(error)) &&
             repair_one(&repair, damage, error);
    }
    name_map_free(&visited);
    file_unlock(&store->lock);
    return ok;
}
