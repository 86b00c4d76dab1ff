#include "storage/side_check.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "storage/player_files.h"
#include "storage/side_files.h"

enum { CHUNKS_PER_REPORT = 256 };

// One pass over a folder of region files.
typedef struct {
    side_progress_t progress; // optional
    damages_t *damages;
} scan_t;

static bool add_damage(damages_t *damages, const char *file, const chunk_pos_t *chunk,
                       cr_error *cause) {
    if (!damages_add(damages, file, chunk, cause)) return fail_no_memory(cause);
    return true;
}

static bool scan_chunk(scan_t *scan, regions_t regions, chunk_pos_t chunk, buffer_t *nbt,
                       cr_error *error) {
    nbt_t root = {0};
    bool is_read = region_read(regions, chunk, nbt, error);
    if (is_read && nbt->size > 0) is_read = nbt_parse(nbt->data, nbt->size, &root, error);
    if (is_read) return true;
    const path_t file = region_path(regions, chunk);
    error_drop_prefix(error, file.text);
    error_prefix(error, "%s: chunk (%d, %d)", file.text, chunk.x, chunk.z);
    return add_damage(scan->damages, file.text, &chunk, error);
}

static bool scan_chunks(scan_t *scan, regions_t regions, const chunk_list_t *chunks,
                        cr_error *error) {
    buffer_t nbt = {0};
    bool ok = true;
    for (int done = 1; ok && done <= chunks->count; done++) {
        ok = scan_chunk(scan, regions, chunks->items[done - 1], &nbt, error);
        const bool is_due = done % CHUNKS_PER_REPORT == 0 || done == chunks->count;
        if (ok && is_due && scan->progress.report)
            ok = scan->progress.report(scan->progress.context, done, chunks->count, error);
    }
    buffer_free(&nbt);
    return ok;
}

static bool scan_folder(scan_t *scan, const store_t *store, side_t side, cr_error *error) {
    if (!store_has_side_folders(store)) return true;
    const regions_t regions = side_regions_of(store, side);
    chunk_list_t chunks = {0};
    const bool ok = region_list(regions, &chunks, scan->damages, error)
                        ? scan_chunks(scan, regions, &chunks, error)
                        : add_damage(scan->damages, regions.folder, NULL, error);
    free(chunks.items);
    return ok;
}

static bool check_players(const char *folder, damages_t *damages, cr_error *error) {
    arena_t arena = {0};
    name_list_t names = {0};
    buffer_t storage = {0};
    bool ok = folder_list_if_any(folder, &arena, &names, error);
    if (!ok) ok = add_damage(damages, folder, NULL, error);
    for (int i = 0; ok && i < names.count; i++) {
        const path_t path = path_format("%s/%s", folder, names.items[i]);
        nbt_t root;
        if (is_player_file_name(names.items[i]) &&
            !nbt_read_file(path.text, &storage, &root, error))
            ok = add_damage(damages, path.text, NULL, error);
    }
    buffer_free(&storage);
    free(names.items);
    arena_free(&arena);
    return ok;
}

bool side_files_check(const store_t *store, side_progress_t progress, damages_t *damages,
                      cr_error *error) {
    scan_t scan = {.progress = progress, .damages = damages};
    if (!scan_folder(&scan, store, SIDE_ENTITIES, error)) return false;
    if (!scan_folder(&scan, store, SIDE_POI, error)) return false;
    const bool is_whole_world = !strcmp(store->origin.text, store->folder.text);
    for (int i = 0; is_whole_world && i < COUNT_OF(PLAYER_FOLDERS); i++)
        if (!check_players(path_format("%s/%s", store->folder.text, PLAYER_FOLDERS[i]).text,
                           damages, error))
            return false;
    return true;
}
