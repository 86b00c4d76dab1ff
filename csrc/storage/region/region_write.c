// An interrupted update must leave each chunk wholly old or wholly new. So payloads go only into
// sectors that the header does not refer to, and are synced before the header is written. Entries
// are four bytes, and a write tears only at 512, so each entry is then old or new. The sectors that
// an update frees are first reused by the next one.
//
// After a failed sync, or a writer that was killed before its sync, reads show a header that the
// disk may not have, and a retried sync proves nothing. So an update starts by writing again the
// header that it read. A new file has no old chunks to protect, and is renamed into place whole.
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "codec/compress.h"
#include "os/system.h"
#include "storage/region/region.h"

// Room for the largest chunks twice over, with as much again in gaps.
enum { SECTOR_LIMIT = 4 * REGION_CHUNKS * (CHUNK_SECTOR_LIMIT + 1) };

static void take_sectors(region_writer_t *writer, sector_run_t run) {
    for (int sector = run.first; sector < min_int(run.first + run.count, SECTOR_LIMIT); sector++)
        writer->sector_is_taken[sector] = true;
}

static bool write_header(region_writer_t *writer, cr_error *error) {
    return file_write_at(&writer->file, 0, writer->header, HEADER_SIZE, error);
}

static bool open_existing(region_writer_t *writer, cr_error *error) {
    static const uint8_t NO_ENTRIES[SECTOR_SIZE];
    if (!file_open(&writer->file, writer->path.text, FILE_UPDATE, error)) {
        writer->is_new =
            error->status == CR_NOT_FOUND && path_confirm_missing(writer->path.text, error);
        return writer->is_new;
    }
    if (!region_read_header(writer->regions, &writer->file, writer->header, error)) return false;
    writer->is_new = !memcmp(writer->header, NO_ENTRIES, SECTOR_SIZE);
    if (writer->is_new) file_close(&writer->file);
    return writer->is_new || (write_header(writer, error) && file_sync(&writer->file, error));
}

bool region_writer_open(region_writer_t *writer, regions_t regions, chunk_pos_t any_chunk,
                        cr_error *error) {
    *writer = (region_writer_t){
        .regions = regions,
        .path = region_path(regions, any_chunk),
        .file.descriptor = -1,
        .sector_is_taken = allocated(calloc(SECTOR_LIMIT, sizeof(bool)), error),
    };
    if (!writer->sector_is_taken || !open_existing(writer, error)) return false;
    take_sectors(writer, (sector_run_t){0, HEADER_SECTORS});
    for (int offset = 0; offset < SECTOR_SIZE; offset += ENTRY_SIZE) {
        sector_run_t run = region_entry(&writer->header[offset]);
        if (!region_measure_run(&writer->file, &run, error)) return false;
        take_sectors(writer, run);
    }
    return !writer->is_new || file_open_temporary(&writer->file, writer->path.text, error);
}

static bool find_free_run(region_writer_t *writer, sector_run_t *run, cr_error *error) {
    run->first = 0;
    for (int sector = 0; sector < SECTOR_LIMIT; sector++) {
        if (writer->sector_is_taken[sector]) run->first = sector + 1;
        else if (sector + 1 - run->first == run->count) return true;
    }
    return fail(error, CR_IO_FAILED, "%s: the region file has no room left",
                writer->file.path.text);
}

// The length and compression byte, the payload, and zeros to the end of the last sector.
static bool build_record(const region_writer_t *writer, chunk_pos_t chunk, const uint8_t *payload,
                         size_t size, buffer_t *record, cr_error *error) {
    static const uint8_t ZEROS[SECTOR_SIZE];
    buffer_append(record, ZEROS, PREFIX_SIZE);
    buffer_append(record, payload, size);
    if (record->failed) return fail_no_memory(error);
    record->data[LENGTH_SIZE] = WRAPPING_ZLIB;
    if (record->size > (size_t)CHUNK_SECTOR_LIMIT * SECTOR_SIZE) {
        if (!file_replace(region_outside_path(writer->regions, chunk).text,
                          record->data + PREFIX_SIZE, record->size - PREFIX_SIZE, error))
            return false;
        record->data[LENGTH_SIZE] |= STORED_OUTSIDE;
        record->size = PREFIX_SIZE;
    }
    store_big_endian(record->data, LENGTH_SIZE, record->size - LENGTH_SIZE);
    buffer_append(record, ZEROS, -record->size % SECTOR_SIZE);
    return !record->failed || fail_no_memory(error);
}

bool region_writer_put(region_writer_t *writer, chunk_pos_t chunk, const buffer_t *nbt,
                       cr_error *error) {
    buffer_t payload = {0};
    const bool ok = (deflate_bytes(WRAPPING_ZLIB, nbt->data, nbt->size, &payload, error) ||
                     fail_within(error, "%s: chunk (%d, %d)",
                                 region_path(writer->regions, chunk).text, chunk.x, chunk.z)) &&
                    region_writer_put_deflated(writer, chunk, payload.data, payload.size, error);
    buffer_free(&payload);
    return ok;
}

// Only a record of one sector can stand for a .mcc file.
static bool has_outside_file(const region_writer_t *writer, chunk_pos_t chunk) {
    if (region_entry(&writer->header[region_entry_offset(chunk)]).count != 1) return false;
    return path_kind(region_outside_path(writer->regions, chunk).text) == PATH_FILE;
}

static bool write_record(region_writer_t *writer, chunk_pos_t chunk, const buffer_t *record,
                         cr_error *error) {
    assert(record->size > 0 && record->size % SECTOR_SIZE == 0);
    const int index = region_chunk_index(chunk);
    uint64_t *hash = &writer->lengths_hash_change;
    if (!region_add_length_term(&writer->file, writer->header, index, hash, error)) return false;
    *hash ^= region_length_term(index, record->data);

    sector_run_t run = {.count = (int)(record->size / SECTOR_SIZE)};
    if (!find_free_run(writer, &run, error)) return false;
    assert(run.first >= HEADER_SECTORS && run.count <= CHUNK_SECTOR_LIMIT);
    const uint64_t offset = (uint64_t)run.first * SECTOR_SIZE;
    if (!file_write_at(&writer->file, offset, record->data, record->size, error)) return false;
    const bool is_inside = !(record->data[LENGTH_SIZE] & STORED_OUTSIDE);
    if (is_inside && has_outside_file(writer, chunk)) {
        if (!array_push(&writer->moved_inside, chunk)) return fail_no_memory(error);
    }

    take_sectors(writer, run);
    uint8_t *entry = &writer->header[region_entry_offset(chunk)];
    region_set_entry(entry, run);
    store_big_endian(entry + SECTOR_SIZE, ENTRY_SIZE, (uint64_t)system_unix_seconds());
    return true;
}

bool region_writer_put_deflated(region_writer_t *writer, chunk_pos_t chunk, const uint8_t *payload,
                                size_t size, cr_error *error) {
    buffer_t record = {0};
    bool ok = build_record(writer, chunk, payload, size, &record, error);
    if (ok) ok = write_record(writer, chunk, &record, error);
    buffer_free(&record);
    return ok;
}

bool region_writer_commit(region_writer_t *writer, cr_error *error) {
    if (writer->is_new)
        return write_header(writer, error) &&
               file_commit_temporary(&writer->file, writer->path.text, error);
    if (!file_sync(&writer->file, error) || !write_header(writer, error) ||
        !file_sync(&writer->file, error))
        return false;
    cr_error ignored; // a file that stays behind is never read
    for (int i = 0; i < writer->moved_inside.count; i++)
        file_remove(region_outside_path(writer->regions, writer->moved_inside.items[i]).text,
                    &ignored);
    return true;
}

void region_writer_close(region_writer_t *writer) {
    if (writer->is_new) file_discard_temporary(&writer->file);
    file_close(&writer->file);
    free(writer->sector_is_taken);
    free(writer->moved_inside.items);
}
