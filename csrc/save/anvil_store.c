#include "save/anvil_store.h"

#include <stdlib.h>

#include "save/anvil_chunk.h"
#include "save/region.h"

typedef struct {
    store_t base;
    file_t lock;
    bool header_in_doubt;
} anvil_store_t;

static path_t region_folder(const store_t *store) {
    return path_format("%s/region", store->folder.text);
}

static bool list(const store_t *store, chunk_list_t *chunks, cr_error *error) {
    return region_list(region_folder(store).text, chunks, error);
}

static bool load(const store_t *store, chunk_pos_t chunk, block_column_t **blocks,
                 cr_error *error) {
    const path_t folder = region_folder(store);
    buffer_t nbt = {0};
    *blocks = NULL;
    bool ok = region_read(folder.text, chunk, &nbt, error);
    if (ok && nbt.size > 0) {
        nbt_t root;
        if (nbt_parse(nbt.data, nbt.size, &root, error))
            *blocks = anvil_decode(store, chunk, root, error);
        ok = *blocks || fail_within(error, "%s: chunk (%d, %d)",
                                    region_path(folder.text, chunk).text, chunk.x, chunk.z);
    }
    buffer_free(&nbt);
    return ok;
}

static bool write_region(anvil_store_t *store, const char *folder, const chunk_snapshot_t *chunks,
                         int count, cr_error *error) {
    region_writer_t writer;
    if (!region_writer_open(&writer, folder, chunks[0].position, store->header_in_doubt, error))
        return false;
    arena_t scratch = {0};
    buffer_t nbt = {0};
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        nbt.size = 0;
        anvil_encode(&store->base, &chunks[i], &scratch, &nbt);
        ok = (!nbt.failed || fail_no_memory(error)) &&
             region_writer_put(&writer, chunks[i].position, &nbt, error);
    }
    ok = ok && region_writer_commit(&writer, &store->header_in_doubt, error);
    region_writer_close(&writer);
    buffer_free(&nbt);
    arena_free(&scratch);
    return ok;
}

static int compare_regions(const void *a, const void *b) {
    const uint64_t first = chunk_key(region_of(((const chunk_snapshot_t *)a)->position));
    const uint64_t second = chunk_key(region_of(((const chunk_snapshot_t *)b)->position));
    return (first > second) - (first < second);
}

// Files are written by path, and by now another world may stand there. That one has a lock file of
// its own, so where there is a level and no lock file, someone has merely tidied ours away.
static bool check_still_ours(anvil_store_t *store, cr_error *error) {
    if (file_is_at_its_path(&store->lock)) return true;
    const char *folder = store->base.folder.text;
    if (path_kind(store->lock.path.text) != PATH_MISSING ||
        path_kind(path_format("%s/level.dat", folder).text) != PATH_FILE)
        return fail(error, CR_IO_FAILED,
                    "%s: cannot save: the world's folder was moved, deleted or replaced", folder);
    file_t lock;
    if (!file_lock(&lock, store->lock.path.text, error)) return false;
    file_unlock(&store->lock);
    store->lock = lock;
    return true;
}

// One region that cannot be written does not keep the others from being saved.
static bool write_all(store_t *store, const level_t *level, chunk_snapshot_t *chunks, int count,
                      cr_error *error) {
    const path_t folder = region_folder(store);
    if (!check_still_ours((anvil_store_t *)store, error) || !folder_make(folder.text, error))
        return false;
    if (count > 0) qsort(chunks, (size_t)count, sizeof *chunks, compare_regions);
    bool ok = true;
    cr_error later; // the first failure is the one reported
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_regions(&chunks[first], &chunks[end]) == 0) end++;
        ok &= write_region((anvil_store_t *)store, folder.text, &chunks[first], end - first,
                           ok ? error : &later);
    }
    // For a region file whose creation was interrupted before its name was synced.
    ok = ok && (count == 0 || folder_sync(folder.text, error));
    return level_write(store->folder.text, store->registry, level, ok ? error : &later) && ok;
}

static void close_store(store_t *store) {
    if (store->write) file_unlock(&((anvil_store_t *)store)->lock);
    free(store);
}

store_t *anvil_store_open(const char *folder, bool writable, registry_t *registry, extent_t extent,
                          cr_error *error) {
    anvil_store_t *store = allocated(calloc(1, sizeof *store), error);
    if (!store) return NULL;
    store->base = (store_t){
        .folder = path_format("%s", folder),
        .registry = registry,
        .extent = extent,
        .list = list,
        .load = load,
        .write = writable ? write_all : NULL,
        .close = close_store,
    };
    if (!writable ||
        file_lock(&store->lock, path_format("%s/" ANVIL_LOCK_NAME, folder).text, error))
        return &store->base;
    if (error->status == CR_REFUSED)
        error_set(error, CR_REFUSED,
                  "%s: the world is already open for writing; close it there first", folder);
    free(store);
    return NULL;
}
