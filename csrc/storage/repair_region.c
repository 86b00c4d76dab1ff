// A chunk names its own place, and a save leaves the copy before it behind until the sectors are
// reused. So the file is searched for sound copies of the damaged chunks, and gets a new header.
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "storage/region/region.h"
#include "storage/repair.h"

typedef struct {
    bool is_wanted;
    sector_run_t run; // of the best copy so far
    int64_t saved_at;
} search_t;

typedef struct {
    const store_t *store;
    chunk_pos_t corner;
    buffer_t image; // of the whole file, padded to a whole sector
    size_t stored_size;
    buffer_t nbt;
    search_t searches[REGION_CHUNKS];
} salvage_t;

static int index_of(chunk_pos_t chunk) { return region_entry_offset(chunk) / ENTRY_SIZE; }

static bool decodes(salvage_t *salvage, chunk_pos_t chunk, cr_error *error) {
    block_column_t *blocks = NULL;
    const bool ok = store_decode(salvage->store, chunk, &salvage->nbt, &blocks, error);
    block_column_release(blocks);
    return ok;
}

// A failure of any other kind than damage says nothing about the bytes, and stops the repair.
static bool confirm(salvage_t *salvage, chunk_pos_t chunk, cr_error *error) {
    if (salvage->store->read(salvage->store, chunk, &salvage->nbt, error) &&
        (salvage->nbt.size == 0 || decodes(salvage, chunk, error)))
        return true;
    salvage->searches[index_of(chunk)].is_wanted = error->status == CR_DAMAGED;
    return error->status == CR_DAMAGED || error->status == CR_UNSUPPORTED;
}

// Weighs the NBT that was just read, which `run` would lead to.
static bool consider_copy(salvage_t *salvage, sector_run_t run, cr_error *error) {
    stored_chunk_t stored;
    chunk_pos_t chunk;
    if (!stored_chunk_parse(&salvage->nbt, &stored, error)) return error->status != CR_NO_MEMORY;
    if (!stored_chunk_position(&stored, &chunk) ||
        !chunk_equals(region_of(chunk), region_of(salvage->corner)))
        return true;
    search_t *search = &salvage->searches[index_of(chunk)];
    const int64_t saved_at = nbt_integer(nbt_find(stored.body, SAVED_AT),
                                         nbt_integer(nbt_find(stored.body, "LastUpdate"), 0));
    if (!search->is_wanted || (run_is_stored(search->run) && saved_at < search->saved_at))
        return true;
    if (!decodes(salvage, chunk, error)) return error->status != CR_NO_MEMORY;
    *search = (search_t){true, run, saved_at};
    return true;
}

static bool consider_record(salvage_t *salvage, size_t offset, cr_error *error) {
    const uint8_t *record = salvage->image.data + offset;
    const size_t size = LENGTH_SIZE + load_big_endian(record, LENGTH_SIZE);
    const sector_run_t run = {(int)(offset / SECTOR_SIZE),
                              (int)((size + SECTOR_SIZE - 1) / SECTOR_SIZE)};
    if (size <= PREFIX_SIZE || offset + size > salvage->stored_size ||
        run.count > CHUNK_SECTOR_LIMIT || record[LENGTH_SIZE] & STORED_OUTSIDE)
        return true;
    if (!region_unpack(regions_of(salvage->store), salvage->corner, record,
                       (size_t)run.count * SECTOR_SIZE, &salvage->nbt, error))
        return error->status != CR_NO_MEMORY;
    return consider_copy(salvage, run, error);
}

// The record of a chunk in a file of its own does not say whose it is, so a new one is appended.
static bool consider_outside(salvage_t *salvage, chunk_pos_t chunk, cr_error *error) {
    const regions_t regions = regions_of(salvage->store);
    if (!salvage->searches[index_of(chunk)].is_wanted ||
        path_kind(region_outside_path(regions, chunk).text) != PATH_FILE)
        return true;
    for (int compression = 1; compression <= LAST_COMPRESSION; compression++) {
        const uint8_t record[SECTOR_SIZE] = {0, 0, 0, 1, (uint8_t)(STORED_OUTSIDE | compression)};
        stored_chunk_t stored;
        chunk_pos_t own;
        if (!region_unpack(regions, chunk, record, sizeof record, &salvage->nbt, error) ||
            !stored_chunk_parse(&salvage->nbt, &stored, error)) {
            if (error->status != CR_DAMAGED) return false;
        } else if (stored_chunk_position(&stored, &own) && chunk_equals(own, chunk)) {
            const sector_run_t run = {(int)(salvage->image.size / SECTOR_SIZE), 1};
            buffer_append(&salvage->image, record, sizeof record);
            return (!salvage->image.failed || fail_no_memory(error)) &&
                   consider_copy(salvage, run, error);
        }
    }
    return true;
}

static bool read_image(salvage_t *salvage, const char *path, cr_error *error) {
    if (!file_read_all(path, SIZE_MAX, &salvage->image, error)) return false;
    const size_t size = salvage->stored_size = salvage->image.size;
    const size_t padding = size < HEADER_SIZE ? HEADER_SIZE - size : -size % SECTOR_SIZE;
    uint8_t *zeros = buffer_extend(&salvage->image, padding);
    if (zeros) memset(zeros, 0, padding);
    return !salvage->image.failed || fail_no_memory(error);
}

// With a fault in the header itself, every chunk is confirmed as damaged.
static bool find_wanted(const repair_t *repair, salvage_t *salvage, const char *path,
                        cr_error *error) {
    for (int i = 0; i < repair->damages->list.count; i++) {
        const damage_t *damage = &repair->damages->list.items[i];
        if (strcmp(damage->file, path) != 0) continue;
        if (damage->has_chunk && !confirm(salvage, damage->chunk, error)) return false;
        for (int index = 0; !damage->has_chunk && index < REGION_CHUNKS; index++)
            if (!confirm(salvage, region_chunk(salvage->corner, index), error)) return false;
    }
    return true;
}

static bool rewrite(const repair_t *repair, salvage_t *salvage, const char *path, cr_error *error) {
    bool has_changed = false;
    bool has_chunks = false;
    for (int i = 0; i < REGION_CHUNKS; i++) {
        const search_t *search = &salvage->searches[i];
        uint8_t *entry = &salvage->image.data[i * ENTRY_SIZE];
        const path_t outside =
            region_outside_path(regions_of(salvage->store), region_chunk(salvage->corner, i));
        if (search->is_wanted) {
            if (!repair_set_aside(repair, outside.text, error)) return false;
            region_set_entry(entry, search->run);
            has_changed = true;
        }
        has_chunks |= run_is_stored(region_entry(entry));
    }
    return !has_changed ||
           (repair_set_aside(repair, path, error) &&
            file_replace(path, salvage->image.data, has_chunks ? salvage->image.size : 0, error));
}

static void note_outcomes(const repair_t *repair, const salvage_t *salvage, const char *path) {
    for (int i = 0; i < repair->damages->list.count; i++) {
        damage_t *damage = &repair->damages->list.items[i];
        if (strcmp(damage->file, path) != 0) continue;
        const int first = damage->has_chunk ? index_of(damage->chunk) : 0;
        for (int index = first; index < (damage->has_chunk ? first + 1 : REGION_CHUNKS); index++) {
            const search_t *search = &salvage->searches[index];
            if (search->is_wanted && damage->mending != CR_RESTORED)
                damage->mending = run_is_stored(search->run) ? CR_RESTORED : CR_REMOVED;
        }
    }
}

bool repair_region(const repair_t *repair, chunk_pos_t corner, cr_error *error) {
    salvage_t *salvage = allocated(calloc(1, sizeof *salvage), error);
    if (!salvage) return false;
    salvage->store = repair->store;
    salvage->corner = corner;
    const path_t path = region_path(regions_of(repair->store), corner);
    bool ok =
        read_image(salvage, path.text, error) && find_wanted(repair, salvage, path.text, error);
    for (size_t offset = HEADER_SIZE; ok && offset < salvage->image.size; offset += SECTOR_SIZE)
        ok = consider_record(salvage, offset, error);
    for (int i = 0; ok && i < REGION_CHUNKS; i++)
        ok = consider_outside(salvage, region_chunk(corner, i), error);
    ok = ok && rewrite(repair, salvage, path.text, error);
    if (ok) note_outcomes(repair, salvage, path.text);
    buffer_free(&salvage->image);
    buffer_free(&salvage->nbt);
    free(salvage);
    return ok;
}
