// A pack's files, whether they come from a folder, a zip or memory, as one numbered list.
#pragma once

#include "codec/yml.h"
#include "content/pack/findings.h"
#include "content/pack/zip_reader.h"
#include "os/file.h"

enum { SOURCE_FILE_LIMIT = 200000 };

typedef struct {
    const char *path; // relative, exactly as the folder or zip has it
    const char *key;  // for lookups: the path in lower case, with forward slashes
    uint64_t zip_index;
    text_t contents; // of a file that exists only in memory
    bool is_alias;
    int original; // the file that an alias refers to
} source_file_t;

typedef struct {
    const char *location;
    zip_reader_t zip; // with no archive, for a folder
    buffer_t bytes;   // of the built-in bundle
    ARRAY_OF(source_file_t) files;
    findings_t *findings;
    pack_quota_t *quota; // NULL for the built-in pack
    arena_t arena;
} pack_source_t;

// Lists nothing yet. Close it even if this fails.
bool source_open(pack_source_t *source, const char *location, findings_t *findings,
                 cr_error *error);

// Opens the folder `top`, and lists only `file`, which is an absolute path within it.
bool source_open_one(pack_source_t *source, const char *top, const char *file, findings_t *findings,
                     cr_error *error);

// Opens and lists the built-in pack. `location` is its pack.zip, which messages name so that a pack
// author can open the file. The contents come from pack.nbt beside it, a compound with a byte array
// for each file, since libzip takes 15 ms to list 5,000 entries.
bool source_open_built_in(pack_source_t *source, const char *location, findings_t *findings,
                          cr_error *error);
void source_close(pack_source_t *source);

// Adds the files below one of its folders, or with "" all of them, sorted by path. What cannot
// be listed, or leads outside, is reported and left out.
bool source_list(pack_source_t *source, const char *folder, cr_error *error);

// Adds one file. With `contents`, which are copied, it exists only in memory. With NULL, it is in
// the source's folder.
bool source_add(pack_source_t *source, const char *path, const text_t *contents, cr_error *error);

// Gives a file a second path.
bool source_add_alias(pack_source_t *source, const char *path, int original, cr_error *error);

// Whether the file exists only in memory, as those translated from blocks.mccpp do.
static inline bool source_is_generated(const pack_source_t *source, int file) {
    return source->files.items[file].contents.data != NULL;
}

// For messages: pack.zip/assets/...
path_t source_path(const pack_source_t *source, int file);

// Replaces the buffer's contents with the file's.
bool source_read(const pack_source_t *source, int file, size_t size_limit, buffer_t *contents,
                 cr_error *error);

// Charges the pack's quota for work on one of its files. A failure names the file.
bool source_charge(const pack_source_t *source, int file, cost_kind_t kind, int64_t amount,
                   cr_error *error);

// Resets the quota, for a tool that reads the files again, one at a time.
void source_reset_quota(const pack_source_t *source);

// Warns if a pack's YAML file has a second document.
void yml_warn_of_second_document(const yml_file_t *file, findings_t *findings);
