#include "content/pack/zip_reader.h"

#include <assert.h>
#include <string.h>
#include <zip.h>

enum { IN_MEMORY_SIZE_LIMIT = 16 * 1024 * 1024 };

// A zip ends with its central directory, then in Zip64 a second end record and its locator, and
// then the end record and a comment. These are the records' sizes, and the offsets of their fields.
enum {
    SIGNATURE_SIZE = 4,
    END_SIZE = 22,
    END_DIRECTORY_SIZE = 12,
    END_DIRECTORY_OFFSET = 16,
    ZIP64_END_SIZE = 56,
    LOCATOR_SIZE = 20,
    LOCATOR_END_OFFSET = 8,
    TAIL_SIZE = ZIP64_END_SIZE + LOCATOR_SIZE + END_SIZE + UINT16_MAX,
};

static uint64_t load_little_endian(const uint8_t *bytes, int size) {
    uint64_t value = 0;
    for (int i = size - 1; i >= 0; i--) value = value << 8 | bytes[i];
    return value;
}

static bool has_signature_at(file_t *file, uint64_t offset, const char *signature) {
    uint8_t bytes[SIGNATURE_SIZE] = {0};
    size_t size = sizeof bytes;
    cr_error ignored; // libzip reports a file that cannot be read
    if (!file_read_at(file, offset, bytes, &size, &ignored)) return false;
    return !memcmp(bytes, signature, sizeof bytes);
}

// An end record says where the record before it starts, counted from the archive's start. The
// prefix is the difference from where that record really is. False if `end` is no end record.
static bool measure_prefix(file_t *file, const uint8_t *end, uint64_t end_offset,
                           uint64_t *prefix_size) {
    if (memcmp(end, "PK\5\6", SIGNATURE_SIZE) != 0) return false;
    uint64_t distance = load_little_endian(end + END_DIRECTORY_SIZE, sizeof(uint32_t));
    uint64_t stated = load_little_endian(end + END_DIRECTORY_OFFSET, sizeof(uint32_t));
    const char *signature = "PK\1\2";
    const uint8_t *locator = end - LOCATOR_SIZE;
    if (!memcmp(locator, "PK\6\7", SIGNATURE_SIZE)) {
        distance = ZIP64_END_SIZE + LOCATOR_SIZE;
        stated = load_little_endian(locator + LOCATOR_END_OFFSET, sizeof(uint64_t));
        signature = "PK\6\6";
    }
    if (distance > end_offset || stated > end_offset - distance) return false;
    if (!has_signature_at(file, end_offset - distance, signature)) return false;
    *prefix_size = end_offset - distance - stated;
    return true;
}

// Counts the bytes before the archive that its offsets leave out, which libzip cannot do.
static bool find_prefix(file_t *file, uint64_t length, uint64_t *prefix_size, cr_error *error) {
    uint8_t tail[TAIL_SIZE];
    size_t tail_size = length < sizeof tail ? length : sizeof tail;
    const uint64_t tail_offset = length - tail_size;
    if (!file_read_at(file, tail_offset, tail, &tail_size, error)) return false;
    *prefix_size = 0;
    for (int i = (int)tail_size - END_SIZE; i >= LOCATOR_SIZE; i--)
        if (measure_prefix(file, tail + i, tail_offset + (uint64_t)i, prefix_size)) break;
    return true;
}

// Thousands of small files are read much faster from memory than by a seek for each.
static bool load_if_small(file_t *file, uint64_t offset, uint64_t size, buffer_t *bytes,
                          cr_error *error) {
    if (size == 0 || size > IN_MEMORY_SIZE_LIMIT) return true;
    if (!buffer_extend(bytes, size)) return fail_no_memory(error);
    return file_read_at(file, offset, bytes->data, &bytes->size, error);
}

static bool open_archive(zip_reader_t *reader, file_t *file, cr_error *error) {
    uint64_t length = 0;
    uint64_t prefix_size = 0;
    buffer_t *bytes = &reader->bytes;
    if (!file_size(file, &length, error)) return false;
    if (!find_prefix(file, length, &prefix_size, error)) return false;
    assert(prefix_size <= length);
    if (!load_if_small(file, prefix_size, length - prefix_size, bytes, error)) return false;

    zip_error_t cause;
    zip_error_init(&cause);
    zip_source_t *input = length - prefix_size <= IN_MEMORY_SIZE_LIMIT
                              ? zip_source_buffer_create(bytes->data, bytes->size, 0, &cause)
                              : zip_source_file_create(file->path.text, prefix_size, -1, &cause);
    reader->archive = input ? zip_open_from_source(input, ZIP_RDONLY, &cause) : NULL;
    if (!reader->archive) {
        zip_source_free(input);
        error_set(error, CR_DAMAGED, "%s: not a pack: it is neither a folder nor a whole zip (%s)",
                  file->path.text, zip_error_strerror(&cause));
    }
    zip_error_fini(&cause);
    return reader->archive != NULL;
}

bool zip_reader_open(zip_reader_t *reader, const char *path, cr_error *error) {
    *reader = (zip_reader_t){0};
    file_t file;
    if (!file_open(&file, path, FILE_READ, error)) return false;
    const bool ok = open_archive(reader, &file, error);
    file_close(&file);
    return ok;
}

void zip_reader_close(zip_reader_t *reader) {
    if (reader->archive) zip_discard(reader->archive);
    buffer_free(&reader->bytes);
    *reader = (zip_reader_t){0};
}

int64_t zip_reader_count(const zip_reader_t *reader) {
    return zip_get_num_entries(reader->archive, 0);
}

// Java looks for a name with a slash added only if no entry has the name itself.
static bool is_file_named_as_folder(zip_t *archive, uint64_t index, const char *name) {
    zip_stat_t status;
    if (zip_stat_index(archive, index, 0, &status) != 0 || status.size == 0) return false;
    const path_t plain_name = path_format("%.*s", (int)strlen(name) - 1, name);
    return zip_name_locate(archive, plain_name.text, 0) < 0;
}

const char *zip_reader_file_name(const zip_reader_t *reader, uint64_t index) {
    const char *name = zip_get_name(reader->archive, index, ZIP_FL_ENC_GUESS);
    if (!name || !name[0]) return NULL;
    if (!strchr("/\\", name[strlen(name) - 1])) return name;
    return is_file_named_as_folder(reader->archive, index, name) ? name : NULL;
}

// libzip checks the CRC on a read past the end, which also shows that the data is not too long.
static bool read_entry(zip_file_t *entry, const zip_stat_t *status, uint8_t *data,
                       bool *is_intact) {
    if (zip_fread(entry, data, status->size) != (zip_int64_t)status->size) return false;
    char beyond = 0;
    const zip_int64_t excess = zip_fread(entry, &beyond, 1);
    if (excess >= 0) return excess == 0;
    *is_intact = status->crc == 0;
    return zip_error_code_zip(zip_file_get_error(entry)) == ZIP_ER_CRC;
}

bool zip_reader_read(const zip_reader_t *reader, uint64_t index, size_t size_limit,
                     pack_quota_t *quota, buffer_t *contents, bool *is_intact, cr_error *error) {
    assert(contents->size == 0);
    *is_intact = true;
    zip_stat_t status;
    if (zip_stat_index(reader->archive, index, 0, &status) != 0)
        return fail(error, CR_DAMAGED, "%s", zip_strerror(reader->archive));
    if (status.size > size_limit)
        return fail(error, CR_DAMAGED, "larger than the limit of %zu bytes", size_limit);
    if (!quota_charge(quota, COST_READ, (int64_t)status.size, error)) return false;
    if (!buffer_extend(contents, status.size + 1)) return fail_no_memory(error);
    contents->size = status.size;
    zip_file_t *entry = zip_fopen_index(reader->archive, index, 0);
    if (!entry) return fail(error, CR_DAMAGED, "%s", zip_strerror(reader->archive));
    const bool ok = read_entry(entry, &status, contents->data, is_intact);
    zip_fclose(entry);
    if (!ok) return fail(error, CR_DAMAGED, "the zip's data for it is cut off or corrupt");
    return true;
}
