#include "storage/region/region.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "base/ascii.h"
#include "base/numbers.h"
#include "codec/compress.h"
#include "os/system.h"
#include "storage/region/linear_cache.h"
#include "storage/world_folder.h"

enum { NAME_SIZE = 32, READ_ATTEMPTS = 16 };
enum { UNCOMPRESSED = 3, LZ4_STREAM = 4, CUSTOM_COMPRESSION = 127 };

path_t region_path(regions_t regions, chunk_pos_t chunk) {
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "r.%d.%d.%s", region_of(chunk).x, region_of(chunk).z,
             regions.extension);
    return path_format("%s/%s", regions.folder, region_names_find(regions.names, name));
}

path_t region_outside_path(regions_t regions, chunk_pos_t chunk) {
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "c.%d.%d.mcc", chunk.x, chunk.z);
    return path_format("%s/%s", regions.folder, region_names_find(regions.names, name));
}

static bool is_linear_path(regions_t regions, const path_t *path) {
    return regions_have_linear_files(regions) && name_has_extension(text_of(path->text), ".linear");
}

bool region_is_linear(regions_t regions, chunk_pos_t chunk) {
    const path_t path = region_path(regions, chunk);
    return is_linear_path(regions, &path);
}

static bool is_one_region(regions_t regions) {
    return regions.names && regions.names->is_one_region;
}

static bool is_outside_only_region(regions_t regions, chunk_pos_t chunk) {
    return is_one_region(regions) && !chunk_equals(region_of(chunk), regions.names->only_region);
}

// Craton gives a new file its name only once it has chunks. So in its own worlds, data after a
// header with no entries means that the header has been wiped.
bool region_read_header(regions_t regions, file_t *file, uint8_t header[HEADER_SIZE],
                        cr_error *error) {
    static const uint8_t NO_ENTRIES[SECTOR_SIZE];
    if (is_linear_path(regions, &file->path))
        return linear_cache_get_header(regions.names->linear, file, header, error);
    uint64_t length = 0;
    size_t size = HEADER_SIZE;
    memset(header, 0, size);
    if (!file_read_at(file, 0, header, &size, error)) return false;
    if (size != 0 && size != HEADER_SIZE)
        return fail(error, CR_DAMAGED, "%s: the file is cut off within its header",
                    file->path.text);
    if (!regions.are_native || memcmp(header, NO_ENTRIES, SECTOR_SIZE) != 0) return true;
    if (!file_size(file, &length, error)) return false;
    if (length > HEADER_SIZE)
        return fail(error, CR_DAMAGED, "%s: the file's header is blank", file->path.text);
    return true;
}

bool region_read_header_at(regions_t regions, chunk_pos_t corner, uint8_t header[HEADER_SIZE],
                           cr_error *error) {
    file_t file;
    if (!file_open(&file, region_path(regions, corner).text, FILE_READ, error)) return false;
    const bool ok = region_read_header(regions, &file, header, error);
    file_close(&file);
    return ok;
}

uint64_t region_length_term(int index, const uint8_t record[LENGTH_SIZE]) {
    return XXH3_64bits_withSeed(record, LENGTH_SIZE, (uint64_t)index);
}

bool region_add_length_term(file_t *file, const uint8_t header[HEADER_SIZE], int index,
                            uint64_t *hash, cr_error *error) {
    const sector_run_t run = region_entry(&header[index * ENTRY_SIZE]);
    if (!run_is_stored(run)) return true;
    uint8_t length[LENGTH_SIZE] = {0};
    size_t size = sizeof length;
    if (!file_read_at(file, (uint64_t)run.first * SECTOR_SIZE, length, &size, error)) return false;
    *hash ^= region_length_term(index, length);
    return true;
}

bool region_hash_lengths(regions_t regions, chunk_pos_t corner, const uint8_t header[HEADER_SIZE],
                         uint64_t *hash, cr_error *error) {
    file_t file;
    if (!file_open(&file, region_path(regions, corner).text, FILE_READ, error)) return false;
    *hash = 0;
    bool ok = true;
    for (int i = 0; ok && i < REGION_CHUNKS; i++)
        ok = region_add_length_term(&file, header, i, hash, error);
    file_close(&file);
    return ok;
}

bool region_parse_corner(text_t name, chunk_pos_t *corner) {
    int64_t x = 0;
    int64_t z = 0;
    text_split(&name, '.');
    if (!text_to_integer(text_split(&name, '.'), 10, &x) ||
        !text_to_integer(text_split(&name, '.'), 10, &z) || x < -CHUNK_RADIUS || x > CHUNK_RADIUS ||
        z < -CHUNK_RADIUS || z > CHUNK_RADIUS)
        return false;
    *corner = (chunk_pos_t){(int32_t)x * REGION_SIDE, (int32_t)z * REGION_SIDE};
    return true;
}

bool region_corner_of(regions_t regions, const char *path, chunk_pos_t *corner) {
    if (is_one_region(regions)) {
        const chunk_pos_t region = regions.names->only_region;
        *corner = (chunk_pos_t){region.x * REGION_SIDE, region.z * REGION_SIDE};
    } else if (!region_parse_corner(path_name(path), corner)) {
        return false;
    }
    return !strcmp(path, region_path(regions, *corner).text);
}

// For a file that is not one of the regions'. Chunks that only it holds must not count as missing.
static bool check_not_needed(regions_t regions, const char *path, cr_error *error) {
    const bool is_linear = name_has_extension(text_of(path), ".linear");
    const bool is_buffered = name_has_extension(text_of(path), ".b_linear");
    chunk_pos_t corner;
    if ((!is_linear && !is_buffered) || is_one_region(regions)) return true;
    if (!region_parse_corner(path_name(path), &corner)) return true;
    if (path_kind(region_path(regions, corner).text) == PATH_FILE) return true;
    if (is_buffered)
        return fail(error, CR_UNSUPPORTED,
                    "%s: a file of the Buffered Linear format, which Craton does not read", path);
    if (!is_linear_file_name(path_name(path).data)) return true;
    return fail(error, CR_IO_FAILED, "%s: it was added while the world was open; open it again",
                path);
}

bool region_list_files(regions_t regions, chunk_list_t *corners, cr_error *error) {
    arena_t arena = {0};
    name_list_t names = {0};
    bool ok = folder_list_if_any(regions.folder, &arena, &names, error);
    for (int i = 0; ok && i < names.count; i++) {
        const path_t path = path_format("%s/%s", regions.folder, names.items[i]);
        chunk_pos_t corner;
        if (region_corner_of(regions, path.text, &corner))
            ok = array_push(corners, corner) || fail_no_memory(error);
        else ok = check_not_needed(regions, path.text, error);
    }
    free(names.items);
    arena_free(&arena);
    return ok;
}

bool region_report_shadowed(regions_t regions, damages_t *damages, cr_error *error) {
    if (is_one_region(regions)) return true;
    arena_t arena = {0};
    name_list_t names = {0};
    bool ok = folder_list_if_any(regions.folder, &arena, &names, error);
    for (int i = 0; ok && i < names.count; i++) {
        const path_t path = path_format("%s/%s", regions.folder, names.items[i]);
        chunk_pos_t corner;
        if (!region_parse_corner(text_of(names.items[i]), &corner)) continue;
        const path_t used = region_path(regions, corner);
        if (!strcmp(path.text, used.text) || !ascii_equals_any_case(path.text, used.text)) continue;
        error_set(error, CR_UNSUPPORTED, "%s: it is not read, since %.*s is the same region",
                  path.text, TEXT_ARGS(path_name(used.text)));
        if (!damages_add(damages, path.text, NULL, error)) ok = fail_no_memory(error);
    }
    free(names.items);
    arena_free(&arena);
    return ok;
}

static bool list_file(regions_t regions, chunk_pos_t corner, chunk_list_t *chunks,
                      damages_t *damages) {
    uint8_t header[HEADER_SIZE];
    cr_error cause;
    if (!region_read_header_at(regions, corner, header, &cause))
        return damages_add(damages, region_path(regions, corner).text, NULL, &cause);
    for (int i = 0; i < REGION_CHUNKS; i++) {
        const chunk_pos_t chunk = region_chunk(corner, i);
        if (chunk_is_in_world(chunk) && run_is_stored(region_entry(&header[i * ENTRY_SIZE])) &&
            !array_push(chunks, chunk))
            return false;
    }
    return true;
}

bool region_list(regions_t regions, chunk_list_t *chunks, damages_t *damages, cr_error *error) {
    chunk_list_t corners = {0};
    bool ok = region_list_files(regions, &corners, error);
    for (int i = 0; ok && i < corners.count; i++)
        if (!list_file(regions, corners.items[i], chunks, damages)) ok = fail_no_memory(error);
    free(corners.items);
    return ok;
}

static int compare_descending(const void *a, const void *b) {
    return (*(const uint64_t *)a < *(const uint64_t *)b) -
           (*(const uint64_t *)a > *(const uint64_t *)b);
}

bool region_recent_chunk(regions_t regions, chunk_pos_t corner, int rank, chunk_pos_t *chunk) {
    uint8_t header[HEADER_SIZE];
    cr_error ignored;
    if (!region_read_header_at(regions, corner, header, &ignored)) return false;
    uint64_t keys[REGION_CHUNKS]; // by time, then by size, with the index in the lowest bits
    int count = 0;
    for (int i = 0; i < REGION_CHUNKS; i++) {
        const sector_run_t run = region_entry(&header[i * ENTRY_SIZE]);
        const uint64_t time = load_big_endian(&header[SECTOR_SIZE + i * ENTRY_SIZE], ENTRY_SIZE);
        if (run_is_stored(run))
            keys[count++] = (time << 8 | (uint64_t)run.count) * REGION_CHUNKS + (uint64_t)i;
    }
    if (rank >= count) return false;
    qsort(keys, (size_t)count, sizeof *keys, compare_descending);
    *chunk = region_chunk(corner, (int)(keys[rank] % REGION_CHUNKS));
    return true;
}

// Craton asks for the fastest compression, which the second byte of a zlib stream records.
bool region_has_native_record(regions_t regions, chunk_pos_t chunk) {
    static const uint8_t START[] = {WRAPPING_ZLIB, 0x78, 0x01};
    uint8_t entry[ENTRY_SIZE] = {0};
    uint8_t start[sizeof START] = {0};
    file_t file;
    cr_error ignored;
    if (!file_open(&file, region_path(regions, chunk).text, FILE_READ, &ignored)) return false;
    file_read_at(&file, (uint64_t)region_entry_offset(chunk), entry, &(size_t){sizeof entry},
                 &ignored);
    const sector_run_t run = region_entry(entry);
    if (run.first >= HEADER_SECTORS)
        file_read_at(&file, (uint64_t)run.first * SECTOR_SIZE + LENGTH_SIZE, start,
                     &(size_t){sizeof start}, &ignored);
    file_close(&file);
    return !memcmp(start, START, sizeof START);
}

// One extra byte is counted, since some writers state a length that is one too short.
bool region_measure_run(file_t *file, sector_run_t *run, cr_error *error) {
    uint8_t length[LENGTH_SIZE] = {0};
    if (run->count != CHUNK_SECTOR_LIMIT) return true;
    if (!file_read_at(file, (uint64_t)run->first * SECTOR_SIZE, length, &(size_t){sizeof length},
                      error))
        return false;
    const uint64_t stated = load_big_endian(length, LENGTH_SIZE) + LENGTH_SIZE + 1;
    if (stated < INFLATED_SIZE_LIMIT)
        run->count = max_int(run->count, (int)((stated + SECTOR_SIZE - 1) / SECTOR_SIZE));
    return true;
}

static bool read_run(file_t *file, sector_run_t run, buffer_t *sectors, cr_error *error) {
    sectors->size = 0;
    if (!region_measure_run(file, &run, error)) return false;
    if (!buffer_extend(sectors, (size_t)run.count * SECTOR_SIZE) && !fail_no_memory(error))
        return false;
    return file_read_at(file, (uint64_t)run.first * SECTOR_SIZE, sectors->data, &sectors->size,
                        error);
}

// Readers take no lock, so a writer may move the chunk and reuse its sectors during the read. The
// entry is therefore read again afterwards, and the read is repeated if it has changed.
static bool read_sectors(region_reader_t *reader, chunk_pos_t chunk, sector_run_t *run,
                         cr_error *error) {
    const int offset = region_entry_offset(chunk);
    for (int attempt = 0; attempt < READ_ATTEMPTS; attempt++) {
        *run = region_entry(&reader->header[offset]);
        if (!run_is_stored(*run)) return true;
        if (!read_run(&reader->file, *run, &reader->sectors, error)) return false;
        uint8_t entry[ENTRY_SIZE] = {0};
        if (!file_read_at(&reader->file, (uint64_t)offset, entry, &(size_t){sizeof entry}, error))
            return false;
        if (!memcmp(entry, &reader->header[offset], sizeof entry)) return true;
        if (!region_read_header(reader->regions, &reader->file, reader->header, error))
            return false;
    }
    return fail(error, CR_IO_FAILED, "another program keeps rewriting it");
}

static bool decompress(int compression, const uint8_t *data, size_t size, buffer_t *nbt,
                       cr_error *error) {
    if (compression == WRAPPING_GZIP || compression == WRAPPING_ZLIB)
        return inflate_bytes((wrapping_t)compression, data, size, nbt, error);
    if (compression == LZ4_STREAM) return expand_lz4_stream(data, size, nbt, error);
    if (compression == CUSTOM_COMPRESSION)
        return fail(error, CR_UNSUPPORTED, "a mod compressed it in a way of its own");
    if (compression != UNCOMPRESSED)
        return fail(error, CR_DAMAGED, "unknown compression type %d", compression);
    nbt->size = 0;
    buffer_append(nbt, data, size);
    if (nbt->failed) return fail_no_memory(error);
    return true;
}

static bool decompress_outside(const char *path, int compression, buffer_t *nbt, cr_error *error) {
    buffer_t file = {0};
    const bool is_read = file_read_all(path, INFLATED_SIZE_LIMIT, &file, error);
    if (!is_read && error->status == CR_NOT_FOUND) error->status = CR_DAMAGED;
    bool ok = is_read;
    if (ok && !decompress(compression, file.data, file.size, nbt, error))
        ok = fail_within(error, "%s", path);
    buffer_free(&file);
    return ok;
}

// Some writers state the wrong length, so the decompressor is given all the sectors, and finds the
// end of the stream itself. That can fail for gzip, which reads on into any further member, such as
// the remains of an older copy. So gzip gets a second try with the stated length.
static bool decompress_inside(int compression, const uint8_t *record, size_t size, buffer_t *nbt,
                              cr_error *error) {
    if (decompress(compression, record + PREFIX_SIZE, size - PREFIX_SIZE, nbt, error)) return true;
    const size_t stated = LENGTH_SIZE + load_big_endian(record, LENGTH_SIZE);
    if (compression != WRAPPING_GZIP || error->status != CR_DAMAGED) return false;
    if (stated <= PREFIX_SIZE || stated >= size) return false;
    return decompress(compression, record + PREFIX_SIZE, stated - PREFIX_SIZE, nbt, error);
}

bool region_unpack(regions_t regions, chunk_pos_t chunk, const uint8_t *record, size_t size,
                   buffer_t *nbt, cr_error *error) {
    if (size < PREFIX_SIZE) return fail(error, CR_DAMAGED, "the file is cut off before it");
    const int compression = record[LENGTH_SIZE] & ~STORED_OUTSIDE;
    const bool ok =
        record[LENGTH_SIZE] & STORED_OUTSIDE
            ? decompress_outside(region_outside_path(regions, chunk).text, compression, nbt, error)
            : decompress_inside(compression, record, size, nbt, error);
    if (!ok) return false;
    if (nbt->size == 0) return fail(error, CR_DAMAGED, "it is empty");
    return true;
}

static bool start_reading(region_reader_t *reader, cr_error *error) {
    if (!is_linear_path(reader->regions, &reader->file.path))
        return region_read_header(reader->regions, &reader->file, reader->header, error);
    reader->linear = linear_cache_get(reader->regions.names->linear, &reader->file, error);
    if (!reader->linear) return false;
    memcpy(reader->header, reader->linear->header, HEADER_SIZE);
    return true;
}

bool region_reader_open(region_reader_t *reader, regions_t regions, chunk_pos_t any_chunk,
                        cr_error *error) {
    reader->regions = regions;
    reader->file.descriptor = -1;
    reader->sectors = (buffer_t){0};
    reader->linear = NULL;
    if (is_outside_only_region(regions, any_chunk)) return true;
    if (file_open(&reader->file, region_path(regions, any_chunk).text, FILE_READ, error))
        return start_reading(reader, error);
    if (error->status != CR_NOT_FOUND) return false;
    return path_confirm_missing(reader->file.path.text, error);
}

bool region_reader_read(region_reader_t *reader, chunk_pos_t chunk, buffer_t *nbt,
                        cr_error *error) {
    nbt->size = 0;
    if (reader->file.descriptor < 0) return true;
    if (reader->linear) return linear_read(reader->linear, chunk, nbt, error);
    sector_run_t run = {0};
    if (!read_sectors(reader, chunk, &run, error)) return false;
    if (!run_is_stored(run)) return true;
    if (run.first < HEADER_SECTORS || run.count == 0)
        return fail(error, CR_DAMAGED, "its entry in the header is invalid");
    return region_unpack(reader->regions, chunk, reader->sectors.data, reader->sectors.size, nbt,
                         error);
}

void region_reader_close(region_reader_t *reader) {
    file_close(&reader->file);
    buffer_free(&reader->sectors);
    linear_release(reader->linear);
    reader->linear = NULL;
}

bool region_read(regions_t regions, chunk_pos_t chunk, buffer_t *nbt, cr_error *error) {
    nbt->size = 0;
    region_reader_t reader;
    bool ok = region_reader_open(&reader, regions, chunk, error);
    if (ok) ok = region_reader_read(&reader, chunk, nbt, error);
    region_reader_close(&reader);
    return ok;
}

// Writing. An update that is interrupted at any point must leave each chunk wholly old or wholly
// new, so it goes in this order:
//
// 1. Write the header again as it was read, and sync. After a failed sync, or a writer that was
//    killed, the page cache may hold a header that the disk does not, and syncing alone would not
//    write it. Sectors that look free could then still be in use on the disk.
// 2. Write the new records, only into sectors that this header does not refer to, and sync.
// 3. Write the new header, and sync. An entry is four bytes, and a write tears only at multiples
//    of 512, so each entry points at either the old record or the new one.
//
// The sectors that an update frees are not reused until the next update. A new file has no old
// chunks to protect, so it is written under a temporary name and then renamed.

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
        if (error->status != CR_NOT_FOUND) return false;
        writer->is_new = path_confirm_missing(writer->path.text, error);
        return writer->is_new;
    }
    if (!region_read_header(writer->regions, &writer->file, writer->header, error)) return false;
    writer->is_new = !memcmp(writer->header, NO_ENTRIES, SECTOR_SIZE);
    if (writer->is_new) {
        file_close(&writer->file);
        return true;
    }
    if (!write_header(writer, error)) return false;
    return file_sync(&writer->file, error);
}

// A new .mca file would hide the chunks of a .linear file, even of one that has only just appeared.
bool region_check_writable(regions_t regions, chunk_pos_t any_chunk, cr_error *error) {
    path_t path = region_path(regions, any_chunk);
    if (!is_linear_path(regions, &path)) {
        if (path_kind(path.text) != PATH_MISSING) return true;
        const chunk_pos_t region = region_of(any_chunk);
        path = path_format("%s/r.%d.%d.linear", regions.folder, region.x, region.z);
        if (path_kind(path.text) != PATH_FILE) return true;
    }
    return fail(error, CR_REFUSED, "%s: a file of the Linear region format is read-only",
                path.text);
}

bool region_writer_open(region_writer_t *writer, regions_t regions, chunk_pos_t any_chunk,
                        cr_error *error) {
    *writer = (region_writer_t){
        .regions = regions,
        .path = region_path(regions, any_chunk),
        .file.descriptor = -1,
        .sector_is_taken = allocated(calloc(SECTOR_LIMIT, sizeof(bool)), error),
    };
    if (!writer->sector_is_taken) return false;
    if (!region_check_writable(regions, any_chunk, error)) return false;
    if (!open_existing(writer, error)) return false;
    take_sectors(writer, (sector_run_t){0, HEADER_SECTORS});
    for (int offset = 0; offset < SECTOR_SIZE; offset += ENTRY_SIZE) {
        sector_run_t run = region_entry(&writer->header[offset]);
        if (!region_measure_run(&writer->file, &run, error)) return false;
        take_sectors(writer, run);
    }
    if (!writer->is_new) return true;
    return file_open_temporary(&writer->file, writer->path.text, error);
}

// First fit: sets `run->first` to the lowest place with `run->count` free sectors.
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
    if (record->failed) return fail_no_memory(error);
    return true;
}

bool region_writer_put(region_writer_t *writer, chunk_pos_t chunk, const buffer_t *nbt,
                       cr_error *error) {
    buffer_t payload = {0};
    bool ok = deflate_chunk(nbt->data, nbt->size, &payload, error);
    if (!ok)
        ok = fail_within(error, "%s: chunk (%d, %d)", region_path(writer->regions, chunk).text,
                         chunk.x, chunk.z);
    if (ok) ok = region_writer_put_deflated(writer, chunk, payload.data, payload.size, error);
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
    if (writer->is_new) {
        if (!write_header(writer, error)) return false;
        return file_commit_temporary(&writer->file, writer->path.text, error);
    }
    if (!file_sync(&writer->file, error)) return false;
    if (!write_header(writer, error)) return false;
    if (!file_sync(&writer->file, error)) return false;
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
