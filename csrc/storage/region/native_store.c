#include "storage/region/native_store.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "storage/anvil/encode.h"
#include "storage/level/craton_dat.h"
#include "storage/level/foreign_edits.h"
#include "storage/region/region_order.h"
#include "storage/region/region_store.h"
#include "storage/side_files.h"

typedef struct {
    store_t base;
    // Whether the region files' directory entries are durable. It starts false, since an earlier
    // writer may have been killed before it synced them.
    bool names_are_synced;
    bool awaits_migration; // level.dat must stay as format 1 wrote it
    bool is_skyless;
    bool has_spare_metadata;
    level_writer_t level_writer;
    int data_version;                    // the highest that has been written
    region_records_t regions;            // kept up to date by the writer
    region_records_t regions_at_opening; // never changes, so any thread may read it
} native_store_t;

static bool put_chunk(native_store_t *store, region_writer_t *writer, chunk_snapshot_t chunk,
                      arena_t *scratch, buffer_t *nbt, cr_error *error) {
    if (chunk.deflated) {
        store->data_version = max_int(store->data_version, chunk.deflated_version);
        return region_writer_put_deflated(writer, chunk.position, chunk.deflated,
                                          chunk.deflated_size, error);
    }
    // Other tools take this for an overworld, so they must compute its sky light themselves.
    if (store->is_skyless) chunk.light = NULL;
    nbt->size = 0;
    const int version = anvil_encode(&store->base, &chunk, scratch, nbt, error);
    if (version == 0) return false;
    store->data_version = max_int(store->data_version, version);
    return region_writer_put(writer, chunk.position, nbt, error);
}

// The chunks all lie in one region.
static bool write_region(native_store_t *store, const chunk_snapshot_t *chunks, int count,
                         cr_error *error) {
    const regions_t regions = regions_of(&store->base);
    const chunk_pos_t any_chunk = chunks[0].position;
    if (!side_files_write(&store->base, chunks, count, error)) return false;
    if (!region_records_begin_update(&store->regions, regions, chunks, count, error)) return false;
    region_writer_t writer;
    arena_t scratch = {0};
    buffer_t nbt = {0};
    bool ok = region_writer_open(&writer, regions, any_chunk, error);
    if (ok && writer.is_new) ok = store_check_file(&store->base, any_chunk, error);
    store->names_are_synced &= !writer.is_new;
    for (int i = 0; ok && i < count; i++)
        ok = put_chunk(store, &writer, chunks[i], &scratch, &nbt, error);
    if (ok) ok = region_writer_commit(&writer, error);
    if (ok) region_records_end_update(&store->regions, &writer, any_chunk);
    if (ok) ok = store_note_file(&store->base, any_chunk, error);
    region_writer_close(&writer);
    buffer_free(&nbt);
    arena_free(&scratch);
    return ok;
}

// A folder directly in the world's becomes durable when the level's files are synced. A nested one
// must be synced here.
static bool make_chunk_folder(const native_store_t *store, cr_error *error) {
    const char *folder = store->base.chunk_folder.text;
    const bool is_nested = strcmp(path_parent(folder).text, store->base.folder.text) != 0;
    if (is_nested && !store->names_are_synced) return folder_make(folder, error);
    return folder_add(folder, error);
}

// One region that cannot be written does not keep the others from being saved.
static bool write_chunks(native_store_t *store, chunk_snapshot_t *chunks, int count,
                         cr_error *error) {
    const char *folder = store->base.chunk_folder.text;
    if (!make_chunk_folder(store, error)) return false;
    store->base.has_chunk_folder = true;
    sort_by_region(chunks, count, sizeof *chunks);
    bool ok = true;
    cr_error later_error; // the first failure is the one reported
    for (int first = 0, size = 0; first < count; first += size) {
        size = count_in_same_region(&chunks[first], count - first, sizeof *chunks);
        ok &= write_region(store, &chunks[first], size, ok ? error : &later_error);
    }
    if (!ok) return false;
    if (!store->names_are_synced) store->names_are_synced = folder_sync(folder, error);
    return store->names_are_synced;
}

static bool is_overworld(const store_t *store) {
    return !strcmp(store->dimension.text, "overworld");
}

// level.dat has the overworld's time and player, and only the version is shared. It is raised
// first, so that it is durable once the dimension's file is.
static bool write_other_level(native_store_t *store, const level_t *level, cr_error *error) {
    const char *folder = store->base.folder.text;
    if (!level_raise_version(folder, level->data_version, error)) return false;
    const path_t name = craton_dat_name(store->base.dimension.text);
    if (!craton_dat_write_as(folder, name.text, !store->has_spare_metadata, level, &store->regions,
                             error))
        return false;
    store->has_spare_metadata = true;
    return true;
}

// craton.dat is written first, because a level.dat of format 2 without it counts as damage.
static bool write_level(native_store_t *store, level_t level, cr_error *error) {
    const char *folder = store->base.folder.text;
    level.data_version = max_int(level.data_version, store->data_version);
    if (!is_overworld(&store->base)) return write_other_level(store, &level, error);
    if (!craton_dat_write(folder, !store->has_spare_metadata, &level, &store->regions, error))
        return false;
    store->has_spare_metadata = true;
    return level_write(folder, &level, &store->level_writer, error);
}

static bool write_all(store_t *base, const level_t *level, chunk_snapshot_t *chunks, int count,
                      cr_error *error) {
    native_store_t *store = (native_store_t *)base;
    assert(base->lock.descriptor >= 0);
    if (!store_check_still_ours(base, error)) return false;
    bool wrote_chunks = true;
    if (count > 0) wrote_chunks = write_chunks(store, chunks, count, error);
    if (store->awaits_migration) return wrote_chunks;
    cr_error later_error;
    const bool wrote_level = write_level(store, *level, wrote_chunks ? error : &later_error);
    return wrote_chunks && wrote_level;
}

static bool is_own_chunk(const store_t *store, chunk_pos_t chunk) {
    return region_records_have_own_chunk(&((const native_store_t *)store)->regions_at_opening,
                                         chunk);
}

static void release(store_t *base) {
    native_store_t *store = (native_store_t *)base;
    region_records_free(&store->regions);
    region_records_free(&store->regions_at_opening);
}

// Minecraft moves a dimension's chunks when it upgrades a world to 26.1, so they are looked for
// first.
static path_t find_chunk_folder(const char *folder, const dimension_t *dimension,
                                const level_t *level) {
    for (int i = 0; i < dimension->folder_count; i++) {
        const path_t regions = path_format("%s%s/region", folder, dimension->folders[i].text);
        if (path_kind(regions.text) == PATH_FOLDER) return regions;
    }
    const bool is_nested = level_has_dimensions_folder(folder, level);
    return path_format("%s%s/region", folder, dimension_folder(dimension, is_nested).text);
}

store_t *native_store_create(const char *folder, const char *dimension_name, registry_t *registry,
                             const level_t *level, cr_error *error) {
    dimension_t dimension;
    if (!dimension_find(dimension_name, &dimension, error)) return NULL;
    const path_t regions = find_chunk_folder(folder, &dimension, level);
    store_t *store = region_store_allocate(sizeof(native_store_t), folder, regions.text,
                                           FORMAT_CRATON, registry, error);
    if (!store) return NULL;
    store->dimension = dimension.name;
    store->has_sky = !level->is_skyless;
    store->extent = level->extent;
    store->is_own_chunk = is_own_chunk;
    store->release = release;
    ((native_store_t *)store)->is_skyless = level->is_skyless;
    return store;
}

bool native_store_make_writable(store_t *store, cr_error *error) {
    if (!store_lock(store, error)) return false;
    store->write = write_all;
    return true;
}

int native_store_data_version(const store_t *store) {
    return ((const native_store_t *)store)->data_version;
}

void native_store_end_migration(store_t *store) {
    ((native_store_t *)store)->awaits_migration = false;
}

static bool open_for_writing(native_store_t *store, level_t *level, damages_t *damages,
                             cr_error *error) {
    store_t *base = &store->base;
    if (!native_store_make_writable(base, error)) return false;
    // Load the level again, since another writer may have saved it before the lock was taken.
    const char *folder = base->folder.text;
    if (!level_load(folder, false, base->registry, level, damages, error)) return false;
    if (!is_overworld(base) && !level_load_dimension(folder, base->dimension.text, false,
                                                     base->registry, level, damages, error))
        return false;
    store->awaits_migration = level->format_version < SAVE_FORMAT_VERSION;
    return true;
}

store_t *native_store_open(const char *folder, const char *dimension, const cr_world_def *def,
                           bool writable, registry_t *registry, level_t *level, damages_t *damages,
                           cr_error *error) {
    store_t *base = native_store_create(folder, dimension, registry, level, error);
    if (!base) return NULL;
    native_store_t *store = (native_store_t *)base;
    base->takes_unfinished = def->unfinished;
    bool ok = true;
    if (writable) ok = open_for_writing(store, level, damages, error);
    if (ok) ok = find_foreign_edits(base, writable, level, &store->regions_at_opening, error);
    if (ok && writable)
        ok = region_records_copy(&store->regions, &store->regions_at_opening, error);
    base->extent = level->extent;
    if (ok) return base;
    store_close(base);
    return NULL;
}
