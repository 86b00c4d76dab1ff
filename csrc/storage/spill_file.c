// A record is a column as it is in memory, compressed with LZ4: the struct, and then the size and
// the bytes of each array that it has. Only this process reads it, so state ids need no names.
#include "storage/spill_file.h"

#include <assert.h>
#include <lz4.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "base/shared.h"

#define SPILL_NAME "spill.tmp"

spill_file_t *spill_file_create(const char *folder, cr_error *error) {
    spill_file_t *spill = allocated(calloc(1, sizeof *spill), error);
    if (!spill) return NULL;
    const path_t path = path_format("%s/" SPILL_NAME, folder);
    bool ok = file_open(&spill->file, path.text, FILE_CREATE, error);
    if (ok) ok = file_remove(path.text, error);
    if (ok) return spill;
    spill_file_destroy(spill);
    return NULL;
}

void spill_file_destroy(spill_file_t *spill) {
    if (!spill) return;
    file_close(&spill->file);
    free(spill);
}

static void put_array(buffer_t *out, const void *array) {
    const size_t size = shared_size(array);
    buffer_append(out, &size, sizeof size);
    if (array) buffer_append(out, array, size);
}

static void put_column(buffer_t *out, const block_column_t *column) {
    buffer_append(out, column, sizeof *column);
    for (int i = 0; i < column->section_count; i++) put_array(out, column->sections[i]);
    put_array(out, column->biomes);
    put_array(out, column->foreign_tags);
    put_array(out, column->ticks);
    put_array(out, column->entities);
}

static bool compress_column(const block_column_t *column, buffer_t *packed, uint32_t *plain_size) {
    buffer_t plain = {0};
    put_column(&plain, column);
    const int bound = LZ4_compressBound((int)plain.size);
    const bool has_memory = !plain.failed && buffer_extend(packed, (size_t)bound);
    if (has_memory) {
        *plain_size = (uint32_t)plain.size;
        packed->size = (size_t)LZ4_compress_default((const char *)plain.data, (char *)packed->data,
                                                    (int)plain.size, bound);
    }
    buffer_free(&plain);
    return has_memory;
}

// A record that outgrows its space moves to the end of the file. It gets 50% extra, so that it
// seldom moves twice.
static void allocate_space(spill_file_t *spill, spill_record_t *record, uint32_t size) {
    if (size <= record->capacity) return;
    record->capacity = record->capacity == 0 ? size : size + size / 2;
    record->offset = spill->size;
    spill->size += record->capacity;
}

bool spill_file_write(spill_file_t *spill, const block_column_t *column, spill_record_t *record,
                      cr_error *error) {
    buffer_t packed = {0};
    if (!compress_column(column, &packed, &record->expanded_size)) {
        buffer_free(&packed);
        return fail_no_memory(error);
    }
    record->size = (uint32_t)packed.size;
    record->checksum = XXH3_64bits(packed.data, packed.size);
    allocate_space(spill, record, record->size);
    assert(record->size <= record->capacity && record->offset + record->capacity <= spill->size);
    const bool ok = file_write_at(&spill->file, record->offset, packed.data, packed.size, error);
    buffer_free(&packed);
    return ok;
}

typedef struct {
    const uint8_t *next;
    bool is_out_of_memory;
} reader_t;

static void *take_array(reader_t *reader) {
    size_t size = 0;
    memcpy(&size, reader->next, sizeof size);
    const uint8_t *bytes = reader->next + sizeof size;
    reader->next = bytes + size;
    if (size == 0) return NULL;
    void *array = shared_copy(bytes, size);
    reader->is_out_of_memory |= !array;
    return array;
}

static block_column_t *take_column(const uint8_t *plain) {
    block_column_t *column = shared_copy(plain, sizeof *column);
    if (!column) return NULL;
    reader_t reader = {.next = plain + sizeof *column};
    for (int i = 0; i < column->section_count; i++) column->sections[i] = take_array(&reader);
    column->biomes = take_array(&reader);
    column->foreign_tags = take_array(&reader);
    column->ticks = take_array(&reader);
    column->entities = take_array(&reader);
    if (!reader.is_out_of_memory) return column;
    block_column_release(column);
    return NULL;
}

// `packed` and `plain` have room for the record in its two forms.
static block_column_t *read_column(spill_file_t *spill, spill_record_t record, char *packed,
                                   char *plain, cr_error *error) {
    size_t size = record.size;
    if (!file_read_at(&spill->file, record.offset, packed, &size, error)) return NULL;
    if (XXH3_64bits(packed, size) != record.checksum ||
        LZ4_decompress_safe(packed, plain, (int)size, (int)record.expanded_size) < 0) {
        error_set(error, CR_IO_FAILED, "%s: the disk did not give back what was written",
                  spill->file.path.text);
        return NULL;
    }
    return allocated(take_column((const uint8_t *)plain), error);
}

block_column_t *spill_file_read(spill_file_t *spill, spill_record_t record, cr_error *error) {
    assert(record.size > 0);
    char *memory = allocated(malloc((size_t)record.size + record.expanded_size), error);
    if (!memory) return NULL;
    block_column_t *column = read_column(spill, record, memory, memory + record.size, error);
    free(memory);
    return column;
}
