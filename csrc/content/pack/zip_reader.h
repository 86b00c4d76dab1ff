// A pack's zip, read through libzip as leniently as Minecraft reads it. Server packs are often made
// odd on purpose, so that other programs cannot unpack them: they have bytes before the archive,
// wrong checksums, and files whose names end in a slash.
#pragma once

#include "content/pack/quota.h"
#include "os/file.h"

typedef struct {
    struct zip *archive;
    buffer_t bytes; // of a zip that is small enough to keep in memory
} zip_reader_t;

// Close it even if this fails.
bool zip_reader_open(zip_reader_t *reader, const char *path, cr_error *error);
void zip_reader_close(zip_reader_t *reader);

int64_t zip_reader_count(const zip_reader_t *reader);

// The name of a file's entry, or NULL for a folder's.
const char *zip_reader_file_name(const zip_reader_t *reader, uint64_t index);

// Fills an empty buffer. `*is_intact` is false if the entry has a checksum, and it does not match.
bool zip_reader_read(const zip_reader_t *reader, uint64_t index, size_t size_limit,
                     pack_quota_t *quota, buffer_t *contents, bool *is_intact, cr_error *error);
