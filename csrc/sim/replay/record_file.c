#include "sim/replay/record_file.h"

#include <assert.h>
#include <libdeflate.h>
#include <string.h>

#include "codec/compress.h"

static const char MAGIC[] = "CRATONRC";

enum {
    VERSION_AT = sizeof MAGIC - 1,
    LENGTH_AT = VERSION_AT + sizeof(uint32_t), // of the file; 0 until it is finished
    HEADER_SIZE = LENGTH_AT + sizeof(uint64_t),
    RECORD_HEAD_SIZE = 1 + sizeof(uint32_t), // the kind, and the payload's size
    CHECKSUM_SIZE = sizeof(uint32_t),
    FILE_SIZE_LIMIT = 1 << 30,
};

static bool check_replaceable(const char *path, cr_error *error) {
    if (path_kind(path) != PATH_FILE) return true;
    file_t file;
    if (!file_open(&file, path, FILE_READ, error)) return false;
    char start[VERSION_AT];
    size_t size = sizeof start;
    const bool is_read = file_read_at(&file, 0, start, &size, error);
    file_close(&file);
    if (!is_read) return false;
    if (memcmp(start, MAGIC, size) == 0) return true;
    return fail(error, CR_REFUSED,
                "%s: it is not a recording, so it is left as it is; choose another name", path);
}

static void append(record_writer_t *writer, const void *data, size_t size) {
    if (writer->failure.status != CR_OK) return;
    if (writer->size + size > FILE_SIZE_LIMIT)
        error_set(&writer->failure, CR_IO_FAILED, "%s: the recording stopped at its limit of 1 GiB",
                  writer->file.path.text);
    else if (file_write_at(&writer->file, writer->size, data, size, &writer->failure))
        writer->size += size;
}

bool record_writer_open(record_writer_t *writer, const char *path, cr_error *error) {
    *writer = (record_writer_t){0};
    if (!check_replaceable(path, error)) return false;
    if (!file_open(&writer->file, path, FILE_CREATE, error)) return false;
    uint8_t header[HEADER_SIZE] = {0};
    memcpy(header, MAGIC, VERSION_AT);
    store_big_endian(header + VERSION_AT, sizeof(uint32_t), RECORDING_VERSION);
    append(writer, header, sizeof header);
    return true;
}

void record_write(record_writer_t *writer, record_kind_t kind, buffer_t *payload) {
    buffer_t whole = {0};
    const size_t covered = RECORD_HEAD_SIZE + payload->size;
    uint8_t *bytes = payload->failed ? NULL : buffer_extend(&whole, covered + CHECKSUM_SIZE);
    if (bytes) {
        bytes[0] = (uint8_t)kind;
        store_big_endian(bytes + 1, sizeof(uint32_t), payload->size);
        memcpy(bytes + RECORD_HEAD_SIZE, payload->data, payload->size);
        store_big_endian(bytes + covered, CHECKSUM_SIZE, libdeflate_crc32(0, bytes, covered));
        append(writer, bytes, whole.size);
    } else if (writer->failure.status == CR_OK) {
        allocated(NULL, &writer->failure);
    }
    buffer_free(&whole);
    buffer_free(payload);
}

void record_write_nbt(record_writer_t *writer, record_kind_t kind, buffer_t *nbt) {
    buffer_t deflated = {0};
    cr_error no_memory;
    if (nbt->failed || !deflate_bytes(WRAPPING_ZLIB, nbt->data, nbt->size, &deflated, &no_memory))
        deflated.failed = true;
    buffer_free(nbt);
    record_write(writer, kind, &deflated);
}

// The records are synced before the length is written, so a file with a length is always complete.
bool record_writer_close(record_writer_t *writer, cr_error *error) {
    uint8_t length[sizeof(uint64_t)];
    store_big_endian(length, sizeof length, writer->size);
    bool ok = writer->failure.status == CR_OK;
    if (!ok) *error = writer->failure;
    if (ok) ok = file_sync(&writer->file, error);
    if (ok) ok = file_write_at(&writer->file, LENGTH_AT, length, sizeof length, error);
    if (ok) ok = file_sync(&writer->file, error);
    file_close(&writer->file);
    return ok;
}

bool record_peek(const record_reader_t *reader, record_t *record) {
    const size_t left = reader->contents.size - reader->offset;
    if (left < RECORD_HEAD_SIZE + CHECKSUM_SIZE) return false;
    const uint8_t *head = reader->contents.data + reader->offset;
    *record =
        (record_t){head[0], head + RECORD_HEAD_SIZE, load_big_endian(head + 1, sizeof(uint32_t))};
    return record->size <= left - RECORD_HEAD_SIZE - CHECKSUM_SIZE;
}

void record_skip(record_reader_t *reader, record_t record) {
    reader->offset += RECORD_HEAD_SIZE + record.size + CHECKSUM_SIZE;
    assert(reader->offset <= reader->contents.size);
}

static bool is_intact(record_t record) {
    return load_big_endian(record.payload + record.size, CHECKSUM_SIZE) ==
           libdeflate_crc32(0, record.payload - RECORD_HEAD_SIZE, RECORD_HEAD_SIZE + record.size);
}

// A recording that was never finished may end in part of a record.
static bool check_records(record_reader_t *reader, bool is_finished, cr_error *error) {
    reader->offset = HEADER_SIZE;
    record_t record;
    while (record_peek(reader, &record) && is_intact(record)) record_skip(reader, record);
    if (record_peek(reader, &record) || (is_finished && reader->offset != reader->contents.size))
        return fail(error, CR_DAMAGED, "the record at byte %zu is damaged", reader->offset);
    reader->contents.size = reader->offset;
    reader->offset = HEADER_SIZE;
    return true;
}

static bool check_contents(record_reader_t *reader, cr_error *error) {
    const buffer_t *contents = &reader->contents;
    if (contents->size < HEADER_SIZE || memcmp(contents->data, MAGIC, VERSION_AT) != 0)
        return fail(error, CR_DAMAGED, "it is not one of Craton's recordings");
    const unsigned long long version =
        load_big_endian(contents->data + VERSION_AT, sizeof(uint32_t));
    const unsigned long long length = load_big_endian(contents->data + LENGTH_AT, sizeof(uint64_t));
    if (version < 1 || version > RECORDING_VERSION)
        return fail(error, CR_UNSUPPORTED,
                    "it is a recording of version %llu; this Craton reads up to %d", version,
                    RECORDING_VERSION);
    if (length != 0 && length != contents->size)
        return fail(error, CR_DAMAGED, "it has been %s: it has %zu bytes, and should have %llu",
                    contents->size < length ? "cut off" : "added to", contents->size, length);
    reader->version = (int)version;
    return check_records(reader, length != 0, error);
}

bool record_reader_open(record_reader_t *reader, const char *path, cr_error *error) {
    *reader = (record_reader_t){0};
    if (!file_read_all(path, FILE_SIZE_LIMIT, &reader->contents, error)) return false;
    if (!check_contents(reader, error)) return fail_within(error, "%s", path);
    return true;
}

bool record_read_nbt(record_t record, buffer_t *storage, nbt_t *root, cr_error *error) {
    if (!inflate_bytes(WRAPPING_ZLIB, record.payload, record.size, storage, error)) return false;
    return nbt_parse(storage->data, storage->size, root, error);
}
