#include "storage/repair.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "codec/compress.h"
#include "storage/level/craton_dat.h"
#include "storage/region/region.h"

typedef struct {
    store_t *store;
    damages_t *damages;
    const char *backup_folder; // the folder that gets copies of the damaged files
} repair_t;

// Copies one of the world's files, if it exists, to the same relative path within `backup_folder`.
static bool back_up(const repair_t *repair, const char *path, cr_error *error) {
    const size_t prefix_length = strlen(repair->store->folder.text);
    assert(!strncmp(path, repair->store->folder.text, prefix_length));
    const path_t copy = path_format("%s%s", repair->backup_folder, path + prefix_length);
    buffer_t bytes = {0};
    if (!file_read_all(path, SIZE_MAX, &bytes, error)) {
        buffer_free(&bytes);
        return error->status == CR_NOT_FOUND;
    }
    bool ok = folder_make(path_parent(copy.text).text, error);
    if (ok) ok = file_replace(copy.text, bytes.data, bytes.size, error);
    buffer_free(&bytes);
    return ok;
}

static bool is_named(const store_t *store, const char *path, const char *name) {
    return !strcmp(path, path_format("%s/%s", store->folder.text, name).text);
}

static bool is_metadata_file(const store_t *store, const char *path) {
    return is_named(store, path, CRATON_DAT_NAME) ||
           is_named(store, path, craton_dat_name(store->dimension.text).text);
}

static bool is_level_file(const store_t *store, const char *path) {
    return is_named(store, path, LEVEL_NAME) || is_metadata_file(store, path);
}

static bool can_read(const store_t *store, bool is_metadata, const char *path, cr_error *error) {
    level_t level = {0};
    return (is_metadata ? craton_dat_read : level_read)(path, store->registry, &level, error);
}

static bool restore(const repair_t *repair, damage_t *damage, const char *spare, cr_error *error) {
    buffer_t bytes = {0};
    bool ok = file_read_all(spare, INFLATED_SIZE_LIMIT, &bytes, error);
    if (ok) ok = back_up(repair, damage->file, error);
    if (ok) ok = file_replace(damage->file, bytes.data, bytes.size, error);
    if (ok) damage->outcome = CR_RESTORED;
    buffer_free(&bytes);
    return ok;
}

// Craton needs nothing from its own world's level.dat, and can write another.
static bool regenerate_level(const repair_t *repair, damage_t *damage, cr_error *error) {
    const char *folder = repair->store->folder.text;
    level_t level = {0};
    const path_t metadata = path_format("%s/" CRATON_DAT_NAME, folder);
    if (!craton_dat_read(metadata.text, repair->store->registry, &level, error))
        return is_tolerable(error);
    if (!back_up(repair, damage->file, error)) return false;
    if (!level_write(folder, &level, &(level_writer_t){0}, error)) return false;
    damage->outcome = CR_RESTORED;
    return true;
}

// Restores level.dat or craton.dat from its spare copy.
static bool repair_level(const repair_t *repair, damage_t *damage, cr_error *error) {
    const store_t *store = repair->store;
    const bool is_metadata = is_metadata_file(store, damage->file);
    if (can_read(store, is_metadata, damage->file, error)) return true;
    if (!is_tolerable(error)) return false;
    const path_t spare = path_format("%s" SPARE_SUFFIX, damage->file);
    if (can_read(store, is_metadata, spare.text, error))
        return restore(repair, damage, spare.text, error);
    if (!is_tolerable(error)) return false;
    if (is_metadata || store->format != FORMAT_CRATON) return true;
    return regenerate_level(repair, damage, error);
}

// Repairing a region file rests on two facts: a chunk's NBT states its own position, and a save
// leaves the previous copy of a chunk in the file until its sectors are reused. So the header is
// not needed to find a chunk. The whole file is read into memory, and the reported chunks are
// confirmed to be damaged. Then every sector, and every .mcc file, is tried as the start of a
// record. For each damaged chunk, the intact copy with the latest time wins. Last, those chunks'
// header entries are pointed at the winners, or cleared, and the file is replaced atomically.

// The best copy of one chunk that has been found so far.
typedef struct {
    bool is_damaged;
    sector_run_t run;
    int64_t saved_at;
} candidate_t;

typedef struct {
    const store_t *store;
    chunk_pos_t corner;
    buffer_t image; // of the whole file, padded to a whole sector
    size_t stored_size;
    buffer_t nbt;
    candidate_t candidates[REGION_CHUNKS];
} salvage_t;

static bool decodes(salvage_t *salvage, chunk_pos_t chunk, cr_error *error) {
    block_column_t *blocks = NULL;
    const bool ok = store_decode(salvage->store, chunk, &salvage->nbt, &blocks, error);
    block_column_release(blocks);
    return ok;
}

// Any other failure, such as a read error, says nothing about the bytes, and stops the repair.
static bool confirm_damage(salvage_t *salvage, chunk_pos_t chunk, cr_error *error) {
    bool is_intact = salvage->store->read(salvage->store, chunk, &salvage->nbt, error);
    if (is_intact && salvage->nbt.size > 0) is_intact = decodes(salvage, chunk, error);
    if (is_intact) return true;
    salvage->candidates[region_chunk_index(chunk)].is_damaged = error->status == CR_DAMAGED;
    return error->status == CR_DAMAGED || error->status == CR_UNSUPPORTED;
}

// Takes the NBT that was just read from `run` if it is the newest intact copy of a damaged chunk.
static bool consider_chunk(salvage_t *salvage, sector_run_t run, cr_error *error) {
    stored_chunk_t stored;
    chunk_pos_t chunk;
    if (!stored_chunk_parse(&salvage->nbt, &stored, error)) return error->status != CR_NO_MEMORY;
    if (!stored_chunk_position(&stored, &chunk) ||
        !chunk_equals(region_of(chunk), region_of(salvage->corner)))
        return true;
    candidate_t *candidate = &salvage->candidates[region_chunk_index(chunk)];
    const int64_t saved_at = nbt_integer(nbt_find(stored.body, SAVED_AT),
                                         nbt_integer(nbt_find(stored.body, "LastUpdate"), 0));
    if (!candidate->is_damaged || (run_is_stored(candidate->run) && saved_at < candidate->saved_at))
        return true;
    if (!decodes(salvage, chunk, error)) return error->status != CR_NO_MEMORY;
    *candidate = (candidate_t){true, run, saved_at};
    return true;
}

// Tries the bytes at a sector's offset as a record.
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
    return consider_chunk(salvage, run, error);
}

// The record that stands for a .mcc file does not say whose it is, so it cannot be found by
// searching. Each kind of compression is tried on the file instead, and a new record is appended.
static bool consider_outside(salvage_t *salvage, chunk_pos_t chunk, cr_error *error) {
    const regions_t regions = regions_of(salvage->store);
    if (!salvage->candidates[region_chunk_index(chunk)].is_damaged) return true;
    if (path_kind(region_outside_path(regions, chunk).text) != PATH_FILE) return true;
    for (int compression = 1; compression <= LAST_COMPRESSION; compression++) {
        const uint8_t record[SECTOR_SIZE] = {0, 0, 0, 1, (uint8_t)(STORED_OUTSIDE | compression)};
        stored_chunk_t stored;
        bool is_read = region_unpack(regions, chunk, record, sizeof record, &salvage->nbt, error);
        if (is_read) is_read = stored_chunk_parse(&salvage->nbt, &stored, error);
        if (!is_read && error->status != CR_DAMAGED) return false;
        chunk_pos_t own;
        if (!is_read || !stored_chunk_position(&stored, &own) || !chunk_equals(own, chunk))
            continue;

        assert(salvage->image.size % SECTOR_SIZE == 0);
        const sector_run_t run = {(int)(salvage->image.size / SECTOR_SIZE), 1};
        buffer_append(&salvage->image, record, sizeof record);
        if (salvage->image.failed) return fail_no_memory(error);
        return consider_chunk(salvage, run, error);
    }
    return true;
}

static bool read_image(salvage_t *salvage, const char *path, cr_error *error) {
    if (!file_read_all(path, SIZE_MAX, &salvage->image, error)) return false;
    const size_t size = salvage->stored_size = salvage->image.size;
    const size_t padding = size < HEADER_SIZE ? HEADER_SIZE - size : -size % SECTOR_SIZE;
    uint8_t *zeros = buffer_extend(&salvage->image, padding);
    if (zeros) memset(zeros, 0, padding);
    if (salvage->image.failed) return fail_no_memory(error);
    return true;
}

// A fault in the header makes every chunk of the file suspect.
static bool find_damaged_chunks(const repair_t *repair, salvage_t *salvage, const char *path,
                                cr_error *error) {
    for (int i = 0; i < repair->damages->list.count; i++) {
        const damage_t *damage = &repair->damages->list.items[i];
        if (strcmp(damage->file, path) != 0) continue;
        if (damage->has_chunk && !confirm_damage(salvage, damage->chunk, error)) return false;
        for (int index = 0; !damage->has_chunk && index < REGION_CHUNKS; index++)
            if (!confirm_damage(salvage, region_chunk(salvage->corner, index), error)) return false;
    }
    return true;
}

// A file with no chunks left becomes empty, since a blank header would count as damage.
static bool rewrite(const repair_t *repair, salvage_t *salvage, const char *path, cr_error *error) {
    bool has_changed = false;
    bool has_chunks = false;
    for (int i = 0; i < REGION_CHUNKS; i++) {
        const candidate_t *candidate = &salvage->candidates[i];
        uint8_t *entry = &salvage->image.data[i * ENTRY_SIZE];
        const path_t outside =
            region_outside_path(regions_of(salvage->store), region_chunk(salvage->corner, i));
        if (candidate->is_damaged) {
            if (!back_up(repair, outside.text, error)) return false;
            region_set_entry(entry, candidate->run);
            has_changed = true;
        }
        has_chunks |= run_is_stored(region_entry(entry));
    }
    if (!has_changed) return true;
    if (!back_up(repair, path, error)) return false;
    return file_replace(path, salvage->image.data, has_chunks ? salvage->image.size : 0, error);
}

static void note_outcomes(const repair_t *repair, const salvage_t *salvage, const char *path) {
    for (int i = 0; i < repair->damages->list.count; i++) {
        damage_t *damage = &repair->damages->list.items[i];
        if (strcmp(damage->file, path) != 0) continue;
        const int first = damage->has_chunk ? region_chunk_index(damage->chunk) : 0;
        for (int index = first; index < (damage->has_chunk ? first + 1 : REGION_CHUNKS); index++) {
            const candidate_t *candidate = &salvage->candidates[index];
            if (candidate->is_damaged && damage->outcome != CR_RESTORED)
                damage->outcome = run_is_stored(candidate->run) ? CR_RESTORED : CR_REMOVED;
        }
    }
}

static bool repair_region(const repair_t *repair, chunk_pos_t corner, cr_error *error) {
    salvage_t *salvage = allocated(calloc(1, sizeof *salvage), error);
    if (!salvage) return false;
    salvage->store = repair->store;
    salvage->corner = corner;
    const path_t path = region_path(regions_of(repair->store), corner);
    bool ok = read_image(salvage, path.text, error);
    if (ok) ok = find_damaged_chunks(repair, salvage, path.text, error);
    for (size_t offset = HEADER_SIZE; ok && offset < salvage->image.size; offset += SECTOR_SIZE)
        ok = consider_record(salvage, offset, error);
    for (int i = 0; ok && i < REGION_CHUNKS; i++)
        ok = consider_outside(salvage, region_chunk(corner, i), error);
    if (ok) ok = rewrite(repair, salvage, path.text, error);
    if (ok) note_outcomes(repair, salvage, path.text);
    buffer_free(&salvage->image);
    buffer_free(&salvage->nbt);
    free(salvage);
    return ok;
}

// An Alpha chunk has no earlier copy, so its damaged file is removed.
static bool repair_chunk_file(const repair_t *repair, damage_t *damage, cr_error *error) {
    block_column_t *blocks = NULL;
    const store_t *culprit = NULL;
    const bool loads = store_load(repair->store, damage->chunk, &blocks, &culprit, error);
    block_column_release(blocks);
    if (loads) return true;
    if (error->status != CR_DAMAGED) return is_tolerable(error);
    if (!back_up(repair, damage->file, error)) return false;
    if (!file_remove(damage->file, error)) return false;
    store_forget_file(repair->store, damage->chunk);
    damage->outcome = CR_REMOVED;
    return folder_sync(path_parent(damage->file).text, error);
}

// Faults in a save's base world, in entity and player files, or in .linear files, are left as
// they are.
static bool repair_one(const repair_t *repair, damage_t *damage, cr_error *error) {
    const store_t *store = repair->store;
    chunk_pos_t corner;
    if (is_level_file(store, damage->file)) return repair_level(repair, damage, error);
    if (!store_has_regions(store)) {
        if (!damage->has_chunk) return true;
        return repair_chunk_file(repair, damage, error);
    }
    if (!region_corner_of(regions_of(store), damage->file, &corner)) return true;
    if (region_is_linear(regions_of(store), corner)) return true;
    return repair_region(repair, corner, error);
}

bool store_repair(store_t *store, damages_t *damages, const char *backup_folder, cr_error *error) {
    if (damages->list.count == 0) return true;
    if (!store_lock(store, error)) return false;
    const repair_t repair = {store, damages, backup_folder};
    name_map_t visited = {0};
    bool ok = true;
    for (int i = 0; ok && i < damages->list.count; i++) {
        damage_t *damage = &damages->list.items[i];
        if (damage->status != CR_DAMAGED ||
            name_map_get(&visited, text_of(damage->file)) != MAP_ABSENT)
            continue;
        if (!name_map_put(&visited, text_of(damage->file), 0)) ok = fail_no_memory(error);
        if (ok) ok = repair_one(&repair, damage, error);
    }
    name_map_free(&visited);
    file_unlock(&store->lock);
    return ok;
}
