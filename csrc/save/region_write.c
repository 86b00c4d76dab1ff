// An interrupted update must leave each chunk wholly old or wholly new. So payloads go only into
// sectors that the header does not refer to, and are synced before the header is written. Entries
// are four bytes, and a write tears only at 512, so each entry is then old or new. The sectors that
// an update frees are first reused by the next one.
//
// After a failed header sync, the disk may still hold the old entries while reads show the new
// ones, and a retried sync proves nothing. From then on the file is only appended to.
#include <stdlib.h>
#include <string.h>

#include "base/compress.h"
#include "base/numbers.h"
#include "base/system.h"
#include "save/region.h"

// Room for the largest chunks twice over, with as much again in gaps.
enum { SECTOR_LIMIT = 4 * REGION_CHUNKS * (CHUNK_SECTOR_LIMIT + 1) };

static void take_sectors(region_writer_t *writer, sector_run_t run) {
    for (int sector = run.first; sector < min_int(run.first + run.count, SECTOR_LIMIT); sector++)
        writer->sector_is_taken[sector] = true;
}

static bool map_sectors(region_writer_t *writer, bool append_only, cr_error *error) {
    uint64_t size = 0;
    writer->sector_is_taken = allocated(calloc(SECTOR_LIMIT, sizeof(bool)), error);
    // The sync covers a writer that was killed between writing this header and syncing it.
    if (!writer->sector_is_taken || !region_read_header(&writer->file, writer->header, error) ||
        !file_size(&writer->file, &size, error) || !file_sync(&writer->file, error))
        return false;
    const uint64_t existing = (size + SECTOR_SIZE - 1) / SECTOR_SIZE;
    take_sectors(writer, (sector_run_t){0, HEADER_SECTORS});
    if (append_only)
        take_sectors(writer,
                     (sector_run_t){0, existing < SECTOR_LIMIT ? (int)existing : SECTOR_LIMIT});
    for (int offset = 0; offset < SECTOR_SIZE; offset += ENTRY_SIZE)
        take_sectors(writer, region_entry(&writer->header[offset]));
    return true;
}

bool region_writer_open(region_writer_t *writer, const char *folder, chunk_pos_t any_chunk,
                        bool append_only, cr_error *error) {
    *writer = (region_writer_t){.folder = folder};
    const path_t path = region_path(folder, any_chunk);
    if (path_kind(path.text) == PATH_MISSING &&
        !file_replace(path.text, writer->header, HEADER_SIZE, error))
        return false;
    if (!file_open(&writer->file, path.text, FILE_UPDATE, error)) return false;
    if (map_sectors(writer, append_only, error)) return true;
    region_writer_close(writer);
    return false;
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
static bool build_record(const region_writer_t *writer, chunk_pos_t chunk, const buffer_t *nbt,
                         buffer_t *record, cr_error *error) {
    static const uint8_t ZEROS[SECTOR_SIZE];
    buffer_append(record, ZEROS, PREFIX_SIZE);
    if (!deflate_bytes(WRAPPING_ZLIB, nbt->data, nbt->size, record, error)) return false;
    record->data[LENGTH_SIZE] = WRAPPING_ZLIB;
    if (record->size > (size_t)CHUNK_SECTOR_LIMIT * SECTOR_SIZE) {
        if (!file_replace(region_outside_path(writer->folder, chunk).text,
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
    buffer_t record = {0};
    bool ok = build_record(writer, chunk, nbt, &record, error);
    sector_run_t run = {.count = (int)(record.size / SECTOR_SIZE)};
    ok = ok && find_free_run(writer, &run, error) &&
         file_write_at(&writer->file, (uint64_t)run.first * SECTOR_SIZE, record.data, record.size,
                       error);
    buffer_free(&record);
    if (!ok) return false;
    take_sectors(writer, run);
    uint8_t *entry = &writer->header[region_entry_offset(chunk)];
    store_big_endian(entry, ENTRY_SIZE, (uint64_t)run.first << 8 | (uint64_t)run.count);
    store_big_endian(entry + SECTOR_SIZE, ENTRY_SIZE, (uint64_t)system_unix_seconds());
    return true;
}

bool region_writer_commit(region_writer_t *writer, bool *header_in_doubt, cr_error *error) {
    if (!file_sync(&writer->file, error)) return false;
    if (file_write_at(&writer->file, 0, writer->header, HEADER_SIZE, error) &&
        file_sync(&writer->file, error))
        return true;
    *header_in_doubt = true;
    return false;
}

void region_writer_close(region_writer_t *writer) {
    file_close(&writer->file);
    free(writer->sector_is_taken);
}
