#include <stdlib.h>
#include <string.h>

#include "base/compress.h"
#include "save/region.h"

enum { READ_ATTEMPTS = 16, UNCOMPRESSED = 3 };

path_t region_path(const char *folder, chunk_pos_t chunk) {
    return path_format("%s/r.%d.%d.mca", folder, region_of(chunk).x, region_of(chunk).z);
}

path_t region_outside_path(const char *folder, chunk_pos_t chunk) {
    return path_format("%s/c.%d.%d.mcc", folder, chunk.x, chunk.z);
}

bool region_read_header(file_t *file, uint8_t header[HEADER_SIZE], cr_error *error) {
    size_t size = HEADER_SIZE;
    memset(header, 0, size);
    return file_read_at(file, 0, header, &size, error) &&
           (size == 0 || size == HEADER_SIZE ||
            fail(error, CR_DAMAGED, "%s: the file is cut off within its header", file->path.text));
}

static bool is_stored(sector_run_t run) { return run.first != 0 || run.count != 0; }

static bool list_file(const char *path, chunk_pos_t corner, chunk_list_t *chunks, cr_error *error) {
    file_t file;
    uint8_t header[HEADER_SIZE];
    if (!file_open(&file, path, FILE_READ, error)) return false;
    bool ok = region_read_header(&file, header, error);
    file_close(&file);
    for (int i = 0; ok && i < REGION_CHUNKS; i++) {
        const chunk_pos_t chunk = chunk_offset(corner, i % REGION_SIDE, i / REGION_SIDE);
        if (chunk_is_in_world(chunk) &&
            is_stored(region_entry(&header[region_entry_offset(chunk)])))
            ok = array_push(chunks, chunk) || fail_no_memory(error);
    }
    return ok;
}

static bool parse_corner(text_t name, chunk_pos_t *corner) {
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

bool region_list(const char *folder, chunk_list_t *chunks, cr_error *error) {
    if (path_kind(folder) == PATH_MISSING) return true;
    arena_t arena = {0};
    name_list_t names = {0};
    bool ok = folder_list(folder, &arena, &names, error);
    for (int i = 0; ok && i < names.count; i++) {
        const path_t path = path_format("%s/%s", folder, names.items[i]);
        chunk_pos_t corner;
        if (parse_corner(text_of(names.items[i]), &corner) &&
            !strcmp(path.text, region_path(folder, corner).text))
            ok = list_file(path.text, corner, chunks, error);
    }
    free(names.items);
    arena_free(&arena);
    return ok;
}

static bool locate(file_t *file, chunk_pos_t chunk, sector_run_t *run, cr_error *error) {
    uint8_t header[HEADER_SIZE];
    if (!region_read_header(file, header, error)) return false;
    *run = region_entry(&header[region_entry_offset(chunk)]);
    return true;
}

// A writer may move the chunk and reuse its sectors meanwhile, so the entry is read again after.
static bool read_sectors(file_t *file, chunk_pos_t chunk, sector_run_t *run, buffer_t *sectors,
                         cr_error *error) {
    if (!locate(file, chunk, run, error)) return false;
    for (int attempt = 0; attempt < READ_ATTEMPTS; attempt++) {
        if (!is_stored(*run)) return true;
        const sector_run_t before = *run;
        sectors->size = 0;
        if (!buffer_extend(sectors, (size_t)run->count * SECTOR_SIZE)) return fail_no_memory(error);
        if (!file_read_at(file, (uint64_t)run->first * SECTOR_SIZE, sectors->data, &sectors->size,
                          error) ||
            !locate(file, chunk, run, error))
            return false;
        if (run->first == before.first && run->count == before.count) return true;
    }
    return fail(error, CR_IO_FAILED, "%s: another program keeps rewriting it", file->path.text);
}

static bool inflate_payload(int compression, const uint8_t *data, size_t size, buffer_t *nbt,
                            cr_error *error) {
    if (compression == WRAPPING_GZIP || compression == WRAPPING_ZLIB)
        return inflate_bytes((wrapping_t)compression, data, size, nbt, error);
    if (compression != UNCOMPRESSED)
        return fail(error, CR_DAMAGED, "unknown compression type %d", compression);
    buffer_append(nbt, data, size);
    return !nbt->failed || fail_no_memory(error);
}

static bool unpack(const char *folder, chunk_pos_t chunk, sector_run_t run, buffer_t *sectors,
                   buffer_t *nbt, cr_error *error) {
    if (run.first < HEADER_SECTORS)
        return fail(error, CR_DAMAGED, "its entry points into the header");
    if (sectors->size < PREFIX_SIZE)
        return fail(error, CR_DAMAGED, "the file is cut off before it");
    // Some writers get the length wrong, and the stream knows its own end, so the length is not
    // used.
    const int compression = sectors->data[LENGTH_SIZE];
    if (!(compression & STORED_OUTSIDE))
        return inflate_payload(compression, sectors->data + PREFIX_SIZE,
                               sectors->size - PREFIX_SIZE, nbt, error);
    return file_read_all(region_outside_path(folder, chunk).text, INFLATED_SIZE_LIMIT, sectors,
                         error) &&
           inflate_payload(compression & ~STORED_OUTSIDE, sectors->data, sectors->size, nbt, error);
}

bool region_read(const char *folder, chunk_pos_t chunk, buffer_t *nbt, cr_error *error) {
    nbt->size = 0;
    file_t file;
    if (!file_open(&file, region_path(folder, chunk).text, FILE_READ, error))
        return error->status == CR_NOT_FOUND;
    buffer_t sectors = {0};
    sector_run_t run = {0};
    bool ok = read_sectors(&file, chunk, &run, &sectors, error);
    file_close(&file);
    if (ok && is_stored(run)) {
        ok = (unpack(folder, chunk, run, &sectors, nbt, error) &&
              (nbt->size > 0 || fail(error, CR_DAMAGED, "it is empty"))) ||
             fail_within(error, "%s: chunk (%d, %d)", file.path.text, chunk.x, chunk.z);
    }
    buffer_free(&sectors);
    return ok;
}
