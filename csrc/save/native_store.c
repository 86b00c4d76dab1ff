#include "save/native_store.h"

#include <stdlib.h>

#include "save/anvil_encode.h"
#include "save/region.h"
#include "save/region_store.h"
#include "save/store_open.h"

typedef struct {
    store_t base;
    // A writer that was killed may have left names that are not durable, so this starts false.
    bool names_are_synced;
    bool has_spare_level;
} native_store_t;

static bool write_region(native_store_t *store, const chunk_snapshot_t *chunks, int count,
                         cr_error *error) {
    region_writer_t writer;
    arena_t scratch = {0};
    buffer_t nbt = {0};
    bool ok = region_writer_open(&writer, regions_of(&store->base), chunks[0].position, error);
    store->names_are_synced &= !writer.is_new;
    for (int i = 0; ok && i < count; i++) {
        if (chunks[i].deflated) {
            ok = region_writer_put_deflated(&writer, chunks[i].position, chunks[i].deflated,
                                            chunks[i].deflated_size, error);
            continue;
        }
        nbt.size = 0;
        ok = anvil_encode(&store->base, &chunks[i], &scratch, &nbt, error) &&
             region_writer_put(&writer, chunks[i].position, &nbt, error);
    }
    ok = ok && region_writer_commit(&writer, error);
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

// One region that cannot be written does not keep the others from being saved.
static bool write_chunks(native_store_t *store, chunk_snapshot_t *chunks, int count,
                         cr_error *error) {
    const char *folder = store->base.chunk_folder.text;
    if (!folder_add(folder, error)) return false;
    store->base.has_chunk_folder = true;
    qsort(chunks, (size_t)count, sizeof *chunks, compare_regions);
    bool ok = true;
    cr_error later; // the first failure is the one reported
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_regions(&chunks[first], &chunks[end]) == 0) end++;
        ok &= write_region(store, &chunks[first], end - first, ok ? error : &later);
    }
    if (ok && !store->names_are_synced) store->names_are_synced = folder_sync(folder, error);
    return ok && store->names_are_synced;
}

// The level comes last. The sync of its folder also covers the name of the regions' folder.
static bool write_all(store_t *base, const level_t *level, chunk_snapshot_t *chunks, int count,
                      cr_error *error) {
    native_store_t *store = (native_store_t *)base;
    if (!store_check_still_ours(base, error)) return false;
    const bool ok = count == 0 || write_chunks(store, chunks, count, error);
    cr_error later;
    const bool has_level = level_write(base->folder.text, LEVEL_NAME, !store->has_spare_level,
                                       base->registry, level, ok ? error : &later);
    store->has_spare_level |= has_level;
    return ok && has_level;
}

store_t *native_store_create(const char *folder, registry_t *registry, extent_t extent,
                             cr_error *error) {
    store_t *store =
        region_store_allocate(sizeof(native_store_t), folder, path_format("%s/region", folder).text,
                              FORMAT_CRATON, registry, error);
    if (store) store->extent = extent;
    return store;
}

bool native_store_make_writable(store_t *store, cr_error *error) {
    if (!store_lock(store, error)) return false;
    store->write = write_all;
    return true;
}

static bool open_base(store_t *store, const level_t *level, cr_error *error) {
    store->base =
        store_open_source(level->source, level->source_has_mccpp_ids ? "mccpp" : "minecraft",
                          store->registry, &(level_t){0}, error);
    if (store->base) {
        store->base->extent = store->extent;
        store->base->takes_unfinished = store->takes_unfinished;
    }
    return store->base || (error->status == CR_NOT_FOUND && !store->write) ||
           fail_within(error, "%s holds only the changes to another world", store->folder.text);
}

store_t *native_store_open(const char *folder, const cr_world_def *def, bool writable,
                           registry_t *registry, level_t *level, damages_t *damages,
                           cr_error *error) {
    store_t *store = native_store_create(folder, registry, level->extent, error);
    if (!store) return NULL;
    store->takes_unfinished = def->unfinished;
    // The last writer may have saved between the first reading of the level and the lock.
    bool ok = !writable || (native_store_make_writable(store, error) &&
                            level_load(folder, false, registry, level, damages, error));
    if (ok && level->source) ok = open_base(store, level, error);
    if (ok) return store;
    store_close(store);
    return NULL;
}
