// A temporary file of columns, for edits that outgrow the cache before they are saved. It is
// unlinked as soon as it is opened, so it ends with the process, and no reader or repair can see
// it.
#pragma once

#include "chunk/column.h"
#include "os/file.h"

// Where one column lies in the file. All zeros is a record with no space allocated yet.
typedef struct {
    uint64_t offset;
    uint64_t checksum;
    uint32_t capacity;
    uint32_t size;
    uint32_t expanded_size;
} spill_record_t;

typedef struct {
    file_t file;
    uint64_t size;
} spill_file_t;

// It is made in the world's folder, since the system's temporary one may be in memory.
spill_file_t *spill_file_create(const char *folder, cr_error *error);
void spill_file_destroy(spill_file_t *spill);

// Reuses the record's space if the column fits there. On failure the record's old column is lost.
bool spill_file_write(spill_file_t *spill, const block_column_t *column, spill_record_t *record,
                      cr_error *error);

// Safe on any thread, even during a write.
block_column_t *spill_file_read(spill_file_t *spill, spill_record_t record, cr_error *error);
