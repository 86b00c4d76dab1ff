// Numbers are big-endian. A file starts with a signature, a version byte and the time of its last
// save, and ends with the signature again. Between them, in versions 1 and 2:
//
//   the compression level (1 byte), the number of chunks (2), the stream's size (4), unused (8)
//   one zstd stream: each chunk's size (4) and time (4), with x varying fastest; then their NBT
//
// Version 3, which its authors call "Linear v2", cuts the region into a grid of square buckets:
//
//   the buckets along a side (1), the region's x and z (4 each), a bit for each chunk (128)
//   features, each a name's length (1), the name and a value (4); and then a length of 0
//   each bucket's size (4), compression level (1) and XXH64 (8), with z varying fastest
//   a zstd stream for each bucket: each chunk's size plus 8 (4), time (8) and NBT, with z fastest
//
// The bits are ignored, since servers clear those of the buckets that they have not opened.
#include "storage/region/linear.h"

#include <assert.h>
#include <lz4.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "base/numbers.h"
#include "base/shared.h"
#include "codec/compress.h"
#include "codec/zstd_stream.h"

#define SIGNATURE "\xc3\xff\x13\x18\x3c\xca\x9d\x9a"

enum {
    SIGNATURE_SIZE = sizeof SIGNATURE - 1,
    VERSION_OFFSET = SIGNATURE_SIZE,
    TIME_OFFSET = VERSION_OFFSET + 1,
    TIME_SIZE = 8,
    COMMON_SIZE = TIME_OFFSET + TIME_SIZE,
    BUCKETED_VERSION = 3,

    STREAM_SIZE_OFFSET = COMMON_SIZE + 3,
    STREAM_OFFSET = 32,
    TABLE_ENTRY_SIZE = 8,

    FEATURES_OFFSET = COMMON_SIZE + 9 + REGION_CHUNKS / 8,
    FEATURE_VALUE_SIZE = 4,
    BUCKET_HASH_OFFSET = 5,
    BUCKET_HASH_SIZE = 8,
    BUCKET_ENTRY_SIZE = BUCKET_HASH_OFFSET + BUCKET_HASH_SIZE,
};

enum {
    FILE_SIZE_LIMIT = 256 << 20,
    CONTENTS_SIZE_LIMIT = 1 << 30,
    NO_SECTOR = 0xffffff, // past the end of any file, so that nothing is copied as a record
    PEEK_SIZE = 2 * ZSTD_BLOCKSIZE_MAX, // holds the table, and the rest of the block that ends it
};

typedef struct {
    buffer_t bytes; // the file, or its start
    uint64_t file_size;
    zstd_stream_t stream;
    uint64_t contents_size; // of the chunks that have been listed so far
    int sizes[REGION_CHUNKS];
    uint8_t *header;
    buffer_t nbt;
} parser_t;

static bool fail_cut_off(cr_error *error) { return fail(error, CR_DAMAGED, "the file is cut off"); }

static bool has_signature(const uint8_t *bytes) {
    return !memcmp(bytes, SIGNATURE, SIGNATURE_SIZE);
}

static bool read_start(parser_t *parser, file_t *file, size_t size_limit, cr_error *error) {
    if (!file_size(file, &parser->file_size, error)) return false;
    if (parser->file_size > FILE_SIZE_LIMIT)
        return fail(error, CR_UNSUPPORTED, "it is larger than %d MiB, which is the limit",
                    FILE_SIZE_LIMIT >> 20);
    if (parser->file_size == 0) return true;
    buffer_t *bytes = &parser->bytes;
    const size_t wanted = parser->file_size < size_limit ? parser->file_size : size_limit;
    if (!buffer_extend(bytes, wanted)) return fail_no_memory(error);
    if (!file_read_at(file, 0, bytes->data, &bytes->size, error)) return false;
    if (bytes->size >= SIGNATURE_SIZE && !has_signature(bytes->data))
        return fail(error, CR_DAMAGED, "it does not start like a Linear region file");
    if (bytes->size < wanted || wanted < STREAM_OFFSET + SIGNATURE_SIZE) return fail_cut_off(error);
    const int version = bytes->data[VERSION_OFFSET];
    if (version < 1 || version > BUCKETED_VERSION)
        return fail(error, CR_UNSUPPORTED,
                    "it is version %d of the Linear region format, and Craton reads 1 to %d",
                    version, BUCKETED_VERSION);
    return true;
}

static bool is_bucketed(const parser_t *parser) {
    return parser->bytes.data[VERSION_OFFSET] == BUCKETED_VERSION;
}

static bool list_chunk(parser_t *parser, int index, uint64_t size, uint64_t time, cr_error *error) {
    if (size == 0) return true;
    if (size > INFLATED_SIZE_LIMIT)
        return fail(error, CR_UNSUPPORTED, "a chunk decompresses past %d MiB, which is the limit",
                    INFLATED_SIZE_LIMIT >> 20);
    parser->contents_size += size;
    if (parser->contents_size > CONTENTS_SIZE_LIMIT)
        return fail(error, CR_UNSUPPORTED, "it decompresses past %d MiB, which is the limit",
                    CONTENTS_SIZE_LIMIT >> 20);
    parser->sizes[index] = (int)size;
    uint8_t *entry = &parser->header[index * ENTRY_SIZE];
    const int sectors = min_int((int)size / SECTOR_SIZE + 1, CHUNK_SECTOR_LIMIT - 1);
    region_set_entry(entry, (sector_run_t){NO_SECTOR, sectors});
    store_big_endian(entry + SECTOR_SIZE, ENTRY_SIZE, time);
    return true;
}

// Takes a listed chunk's NBT from the stream.
static bool keep_chunk(parser_t *parser, int index, linear_region_t *region, cr_error *error) {
    const int size = parser->sizes[index];
    if (size == 0) return true;
    parser->nbt.size = 0;
    uint8_t *nbt = buffer_extend(&parser->nbt, (size_t)size);
    if (!nbt) return fail_no_memory(error);
    if (!zstd_stream_read(&parser->stream, nbt, (size_t)size, error)) return false;
    const size_t offset = region->packed.size;
    const int room = LZ4_compressBound(size);
    uint8_t *packed = buffer_extend(&region->packed, (size_t)room);
    if (!packed) return fail_no_memory(error);
    const int packed_size = LZ4_compress_default((const char *)nbt, (char *)packed, size, room);
    assert(packed_size > 0);
    region->packed.size = offset + (size_t)packed_size;
    region->chunks[index].offset = offset;
    region->chunks[index].packed_size = packed_size;
    region->chunks[index].size = size;
    return true;
}

static bool read_table(parser_t *parser, cr_error *error) {
    const uint8_t *bytes = parser->bytes.data;
    const uint64_t stated = load_big_endian(&bytes[STREAM_SIZE_OFFSET], LENGTH_SIZE);
    const uint64_t actual = parser->file_size - STREAM_OFFSET - SIGNATURE_SIZE;
    if (stated > actual) return fail_cut_off(error);
    if (stated < actual) return fail(error, CR_DAMAGED, "the file is longer than its header says");
    const size_t size = parser->bytes.size - STREAM_OFFSET - SIGNATURE_SIZE;
    uint8_t table[REGION_CHUNKS][TABLE_ENTRY_SIZE];
    if (!zstd_stream_start(&parser->stream, &bytes[STREAM_OFFSET], size, error)) return false;
    if (!zstd_stream_read(&parser->stream, table, sizeof table, error)) return false;
    for (int i = 0; i < REGION_CHUNKS; i++) {
        const uint64_t time = load_big_endian(&table[i][LENGTH_SIZE], ENTRY_SIZE);
        if (!list_chunk(parser, i, load_big_endian(table[i], LENGTH_SIZE), time, error))
            return false;
    }
    return true;
}

static bool read_single_stream(parser_t *parser, linear_region_t *region, cr_error *error) {
    if (!read_table(parser, error)) return false;
    for (int i = 0; i < REGION_CHUNKS; i++)
        if (!keep_chunk(parser, i, region, error)) return false;
    return zstd_stream_finish(&parser->stream, error);
}

// `corner` is the bucket's first chunk, and `side` its number of chunks along x and z.
static bool read_bucket(parser_t *parser, chunk_pos_t corner, int side, linear_region_t *region,
                        cr_error *error) {
    for (int i = 0; i < side * side; i++) {
        uint8_t prefix[LENGTH_SIZE + TIME_SIZE];
        if (!zstd_stream_read(&parser->stream, prefix, sizeof prefix, error)) return false;
        const uint64_t length = load_big_endian(prefix, LENGTH_SIZE);
        if (length == 0) continue;
        if (length < TIME_SIZE) return fail(error, CR_DAMAGED, "a chunk's length is invalid");
        const int index = region_chunk_index(chunk_offset(corner, i / side, i % side));
        const uint64_t time = load_big_endian(&prefix[LENGTH_SIZE], TIME_SIZE);
        if (!list_chunk(parser, index, length - TIME_SIZE, time, error)) return false;
        if (!keep_chunk(parser, index, region, error)) return false;
    }
    return zstd_stream_finish(&parser->stream, error);
}

static bool read_buckets(parser_t *parser, linear_region_t *region, cr_error *error) {
    const uint8_t *bytes = parser->bytes.data;
    const size_t end = parser->bytes.size - SIGNATURE_SIZE;
    const int grid = bytes[COMMON_SIZE];
    if (grid == 0 || REGION_SIDE % grid != 0)
        return fail(error, CR_DAMAGED, "its grid size, %d, is invalid", grid);
    size_t offset = FEATURES_OFFSET;
    while (offset < end && bytes[offset] != 0) offset += 1U + bytes[offset] + FEATURE_VALUE_SIZE;
    const size_t table = offset + 1;
    offset = table + (size_t)(grid * grid) * BUCKET_ENTRY_SIZE;
    if (offset > end) return fail_cut_off(error);

    const int side = REGION_SIDE / grid;
    for (int i = 0; i < grid * grid; i++) {
        const uint8_t *entry = &bytes[table + (size_t)i * BUCKET_ENTRY_SIZE];
        const size_t size = load_big_endian(entry, LENGTH_SIZE);
        if (size == 0) continue;
        if (size > end - offset) return fail_cut_off(error);
        const uint64_t hash = load_big_endian(&entry[BUCKET_HASH_OFFSET], BUCKET_HASH_SIZE);
        if (XXH64(&bytes[offset], size, 0) != hash)
            return fail(error, CR_DAMAGED, "the checksum of bucket %d is wrong", i);
        if (!zstd_stream_start(&parser->stream, &bytes[offset], size, error)) return false;
        const chunk_pos_t corner = {i / grid * side, i % grid * side};
        if (!read_bucket(parser, corner, side, region, error)) return false;
        offset += size;
    }
    if (offset < end) return fail(error, CR_DAMAGED, "the file is longer than its header says");
    return true;
}

static bool read_chunks(parser_t *parser, linear_region_t *region, cr_error *error) {
    if (parser->file_size == 0) return true;
    if (!has_signature(&parser->bytes.data[parser->bytes.size - SIGNATURE_SIZE]))
        return fail(error, CR_DAMAGED, "the file is cut off, or its end is corrupt");
    return (is_bucketed(parser) ? read_buckets : read_single_stream)(parser, region, error);
}

// Passes `ok` through.
static bool finish_parsing(parser_t *parser, const file_t *file, bool ok, cr_error *error) {
    buffer_free(&parser->bytes);
    buffer_free(&parser->nbt);
    zstd_stream_close(&parser->stream);
    if (ok) return true;
    error_drop_prefix(error, file->path.text);
    return fail_within(error, "%s", file->path.text);
}

// The room that was left for growth would not count towards the cache's limit.
static void trim(buffer_t *buffer) {
    uint8_t *data = buffer->size > 0 ? realloc(buffer->data, buffer->size) : NULL;
    if (data) *buffer = (buffer_t){data, buffer->size, buffer->size, false};
}

const linear_region_t *linear_load(file_t *file, cr_error *error) {
    linear_region_t *region = allocated(shared_alloc(sizeof *region), error);
    if (!region) return NULL;
    memset(region, 0, sizeof *region);
    parser_t parser = {.header = region->header};
    bool ok = read_start(&parser, file, FILE_SIZE_LIMIT, error);
    if (ok) ok = read_chunks(&parser, region, error);
    if (ok) trim(&region->packed);
    if (finish_parsing(&parser, file, ok, error)) return region;
    linear_release(region);
    return NULL;
}

static void free_chunks(void *region) { buffer_free(&((linear_region_t *)region)->packed); }

void linear_release(const linear_region_t *region) { shared_release(region, free_chunks); }

bool linear_read(const linear_region_t *region, chunk_pos_t chunk, buffer_t *nbt, cr_error *error) {
    const int index = region_chunk_index(chunk);
    const int size = region->chunks[index].size;
    nbt->size = 0;
    if (size == 0) return true;
    char *out = (char *)buffer_extend(nbt, (size_t)size);
    if (!out) return fail_no_memory(error);
    const char *packed = (const char *)&region->packed.data[region->chunks[index].offset];
    const int written = LZ4_decompress_safe(packed, out, region->chunks[index].packed_size, size);
    assert(written == size);
    (void)written;
    return true;
}

bool linear_peek_header(file_t *file, uint8_t header[HEADER_SIZE], bool *is_found,
                        cr_error *error) {
    memset(header, 0, HEADER_SIZE);
    parser_t parser = {.header = header};
    bool ok = read_start(&parser, file, PEEK_SIZE, error);
    *is_found = ok && parser.file_size > 0 && !is_bucketed(&parser);
    if (*is_found) ok = read_table(&parser, error);
    return finish_parsing(&parser, file, ok, error);
}

// What the file lacks is left as it is.
static bool read_first_bytes(const char *path, uint8_t *bytes, size_t size) {
    file_t file;
    cr_error ignored;
    if (!file_open(&file, path, FILE_READ, &ignored)) return false;
    const bool ok = file_read_at(&file, 0, bytes, &size, &ignored);
    file_close(&file);
    return ok;
}

bool linear_is_newer(const char *path, const char *anvil_path) {
    uint8_t start[COMMON_SIZE] = {0};
    uint8_t header[HEADER_SIZE] = {0};
    if (!read_first_bytes(anvil_path, header, sizeof header)) return false;
    read_first_bytes(path, start, sizeof start);
    const uint64_t time = load_big_endian(&start[TIME_OFFSET], TIME_SIZE);
    for (int offset = 0; offset < SECTOR_SIZE; offset += ENTRY_SIZE) {
        if (!run_is_stored(region_entry(&header[offset]))) continue;
        if (load_big_endian(&header[SECTOR_SIZE + offset], ENTRY_SIZE) >= time) return false;
    }
    return true;
}
