// Clearing a chunk's entry would leave a region file as large as before. So the records that stay
// are copied, byte for byte, into a new file, which then takes the old one's name.
#include "storage/removal.h"

#include <assert.h>
#include <string.h>

#include "storage/region/region_order.h"
#include "storage/side_files.h"

typedef struct {
    const store_t *store;
    bool only_measures;
    int64_t freed_bytes;
} removal_t;

static bool remove_file(removal_t *removal, const char *path, cr_error *error) {
    file_t file;
    uint64_t size = 0;
    if (!file_open(&file, path, FILE_READ, error)) return error->status == CR_NOT_FOUND;
    const bool is_measured = file_size(&file, &size, error);
    file_close(&file);
    if (!is_measured) return false;
    removal->freed_bytes += (int64_t)size;
    return removal->only_measures || file_remove(path, error);
}

static bool sync_folder(const removal_t *removal, const char *path, cr_error *error) {
    if (removal->only_measures || folder_sync(path, error)) return true;
    return error->status == CR_NOT_FOUND;
}

// One region file, and the header that it will have.
typedef struct {
    region_reader_t reader;
    uint64_t size;
    chunk_pos_t corner;
    bool is_repairable; // only files of blocks are
    uint8_t header[HEADER_SIZE];
    sector_run_t old_runs[REGION_CHUNKS]; // of the chunks that stay
    int sector_count;
} compaction_t;

// Returns whether the file had any of the chunks.
static bool clear_entries(compaction_t *compaction, const chunk_pos_t *chunks, int count) {
    memcpy(compaction->header, compaction->reader.header, HEADER_SIZE);
    bool had_any = false;
    for (int i = 0; i < count; i++) {
        uint8_t *entry = &compaction->header[region_entry_offset(chunks[i])];
        had_any |= run_is_stored(region_entry(entry));
        memset(entry, 0, ENTRY_SIZE);
        memset(entry + SECTOR_SIZE, 0, ENTRY_SIZE);
    }
    return had_any;
}

static bool is_broken(const compaction_t *compaction, sector_run_t run) {
    return run.first < HEADER_SECTORS || run.count == 0 ||
           (uint64_t)run.first * SECTOR_SIZE >= compaction->size;
}

// A repair might still find a chunk whose entry is broken, in sectors that would not be copied.
// Where there is no repair, such an entry is cleared, as Minecraft clears it.
static bool lay_out(compaction_t *compaction, cr_error *error) {
    file_t *file = &compaction->reader.file;
    compaction->sector_count = HEADER_SECTORS;
    for (int i = 0; i < REGION_CHUNKS; i++) {
        uint8_t *entry = &compaction->header[i * ENTRY_SIZE];
        if (!compaction->is_repairable && is_broken(compaction, region_entry(entry)))
            memset(entry, 0, ENTRY_SIZE);
        const sector_run_t stated = region_entry(entry);
        compaction->old_runs[i] = stated;
        if (!run_is_stored(stated)) continue;
        if (is_broken(compaction, stated)) {
            const chunk_pos_t chunk = region_chunk(compaction->corner, i);
            return fail(error, CR_DAMAGED,
                        "%s: chunk (%d, %d): its entry in the header is invalid; repair or delete "
                        "that chunk before deleting others from the file",
                        file->path.text, chunk.x, chunk.z);
        }
        if (!region_measure_run(file, &compaction->old_runs[i], error)) return false;
        region_set_entry(entry, (sector_run_t){compaction->sector_count, stated.count});
        compaction->sector_count += compaction->old_runs[i].count;
    }
    return true;
}

static bool copy_records(compaction_t *compaction, file_t *target, cr_error *error) {
    buffer_t sectors = {0};
    bool ok = file_write_at(target, 0, compaction->header, HEADER_SIZE, error);
    for (int i = 0; ok && i < REGION_CHUNKS; i++) {
        const sector_run_t from = compaction->old_runs[i];
        const sector_run_t to = region_entry(&compaction->header[i * ENTRY_SIZE]);
        if (!run_is_stored(from)) continue;
        size_t size = (size_t)from.count * SECTOR_SIZE;
        sectors.size = 0;
        ok = allocated(buffer_extend(&sectors, size), error) != NULL;
        if (ok) memset(sectors.data, 0, size); // the file's last sector may not be padded
        if (ok)
            ok = file_read_at(&compaction->reader.file, (uint64_t)from.first * SECTOR_SIZE,
                              sectors.data, &size, error);
        if (ok)
            ok = file_write_at(target, (uint64_t)to.first * SECTOR_SIZE, sectors.data, sectors.size,
                               error);
    }
    buffer_free(&sectors);
    return ok;
}

static bool replace_file(compaction_t *compaction, cr_error *error) {
    const file_t *old = &compaction->reader.file;
    file_t temporary;
    if (!file_open_temporary(&temporary, old->path.text, error)) return false;
    file_copy_permissions(&temporary, old);
    bool ok = copy_records(compaction, &temporary, error);
    if (ok) ok = file_commit_temporary(&temporary, old->path.text, error);
    file_discard_temporary(&temporary);
    return ok;
}

static bool compact(removal_t *removal, compaction_t *compaction, cr_error *error) {
    if (!file_size(&compaction->reader.file, &compaction->size, error)) return false;
    if (!lay_out(compaction, error)) return false;
    if (compaction->sector_count == HEADER_SECTORS)
        return remove_file(removal, compaction->reader.file.path.text, error);
    removal->freed_bytes +=
        (int64_t)compaction->size - (int64_t)compaction->sector_count * SECTOR_SIZE;
    return removal->only_measures || replace_file(compaction, error);
}

// Only a record of one sector can stand for a .mcc file.
static bool remove_outside_files(removal_t *removal, const region_reader_t *reader,
                                 const chunk_pos_t *chunks, int count, cr_error *error) {
    for (int i = 0; i < count; i++) {
        if (region_entry(&reader->header[region_entry_offset(chunks[i])]).count != 1) continue;
        if (!remove_file(removal, region_outside_path(reader->regions, chunks[i]).text, error))
            return false;
    }
    return true;
}

// The folder is synced even if nothing is left to do, since an earlier attempt may have failed just
// before that.
static bool remove_from_file(removal_t *removal, regions_t regions, bool is_repairable,
                             const chunk_pos_t *chunks, int count, cr_error *error) {
    const chunk_pos_t region = region_of(chunks[0]);
    compaction_t compaction = {.corner = {region.x * REGION_SIDE, region.z * REGION_SIDE},
                               .is_repairable = is_repairable};
    if (!region_check_writable(regions, chunks[0], error)) return false;
    bool ok = region_reader_open(&compaction.reader, regions, chunks[0], error);
    const bool has_any =
        ok && compaction.reader.file.descriptor >= 0 && clear_entries(&compaction, chunks, count);
    // A file that is cut off within its header has no records.
    if (!ok && !is_repairable) ok = error->status == CR_DAMAGED;
    if (has_any) ok = compact(removal, &compaction, error);
    if (ok) ok = sync_folder(removal, regions.folder, error);
    if (ok && has_any) ok = remove_outside_files(removal, &compaction.reader, chunks, count, error);
    region_reader_close(&compaction.reader);
    return ok;
}

// The blocks go last. Otherwise, after a crash, Minecraft would put the old entities into new land.
static bool remove_from_region(removal_t *removal, const chunk_pos_t *chunks, int count,
                               cr_error *error) {
    const store_t *store = removal->store;
    for (side_t side = 0; store_has_side_folders(store) && side < SIDE_COUNT; side++)
        if (!remove_from_file(removal, side_regions_of(store, side), false, chunks, count, error))
            return false;
    return remove_from_file(removal, regions_of(store), true, chunks, count, error);
}

static bool remove_alpha_chunk(removal_t *removal, chunk_pos_t chunk, cr_error *error) {
    const path_t path = removal->store->file_of(removal->store, chunk);
    if (!remove_file(removal, path.text, error)) return false;
    return sync_folder(removal, path_parent(path.text).text, error);
}

static bool remove_all(removal_t *removal, chunk_list_t *chunks, cr_error *error) {
    const store_t *store = removal->store;
    sort_by_region(chunks->items, chunks->count, sizeof *chunks->items);
    for (int first = 0, count = 0; first < chunks->count; first += count) {
        const chunk_pos_t *group = &chunks->items[first];
        const bool has_regions = store_has_regions(store);
        count = has_regions ? count_in_same_region(group, chunks->count - first, sizeof *group) : 1;
        if (!store_check_file(store, group[0], error)) return false;
        if (!removal->only_measures) store_forget_file(store, group[0]);
        if (has_regions ? !remove_from_region(removal, group, count, error)
                        : !remove_alpha_chunk(removal, group[0], error))
            return false;
    }
    return true;
}

bool store_remove_chunks(store_t *store, chunk_list_t *chunks, cr_error *error) {
    assert(store->write && !store->base);
    if (!store_check_still_ours(store, error)) return false;
    return remove_all(&(removal_t){.store = store}, chunks, error);
}

bool store_measure_removal(const store_t *store, chunk_list_t *chunks, int64_t *freed_bytes,
                           cr_error *error) {
    removal_t removal = {.store = store, .only_measures = true};
    const bool ok = remove_all(&removal, chunks, error);
    *freed_bytes = removal.freed_bytes > 0 ? removal.freed_bytes : 0;
    return ok;
}
