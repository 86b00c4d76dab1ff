// Where a pack's bytes come from: a folder or a zip, seen as a list of files.
#pragma once

#include "content/pack/budget.h"
#include "content/pack/findings.h"
#include "os/file.h"

enum { SOURCE_FILE_LIMIT = 200000 };

typedef struct {
    const char *path; // relative, as the folder or zip spells it
    const char *key;  // what it is known by: the path in lower case, with forward slashes
    uint64_t zip_index;
    text_t made; // the contents, if they are in memory
    bool is_alias;
    int original; // of an alias
} source_file_t;

typedef struct {
    const char *location;
    struct zip *zip;    // NULL for a folder
    buffer_t zip_bytes; // of one that is small enough to hold
    ARRAY_OF(source_file_t) files;
    findings_t *findings;
    budget_t *budget; // NULL for the built-in pack
    arena_t arena;
} pack_source_t;

// Lists nothing yet. Close it even if this fails.
bool source_open(pack_source_t *source, const char *location, findings_t *findings,
                 cr_error *error);

// Opens the folder `top`, and lists only `file`, which is an absolute path within it.
bool source_open_one(pack_source_t *source, const char *top, const char *file, findings_t *findings,
                     cr_error *error);

// Opens and lists the engine's own zip, which is not compressed. libzip would spend longer on its
// thousands of time stamps than this does on everything.
bool source_open_built_in(pack_source_t *source, const char *location, findings_t *findings,
                          cr_error *error);
void source_close(pack_source_t *source);

// Adds the files below one of its folders, or with "" all of them, sorted by path. What cannot
// be listed, or leads outside, is reported and left out.
bool source_list(pack_source_t *source, const char *folder, cr_error *error);

// `made` is copied. Without it, the file is in the source's folder.
bool source_add(pack_source_t *source, const char *path, const text_t *made, cr_error *error);

// Gives a file a second path.
bool source_add_alias(pack_source_t *source, const char *path, int original, cr_error *error);

// Whether the file is held in memory, as a translation is.
static inline bool source_is_made(const pack_source_t *source, int file) {
    return source->files.items[file].made.data != NULL;
}

// For messages: pack.zip/assets/...
path_t source_path(const pack_source_t *source, int file);

// Replaces the buffer's contents with the file's.
bool source_read(const pack_source_t *source, int file, size_t size_limit, buffer_t *contents,
                 cr_error *error);

// Charges the pack's budget for one of its files, which a refusal names.
bool source_spend(const pack_source_t *source, int file, cost_kind_t kind, int64_t amount,
                  cr_error *error);

// Forgets what has been spent, for a tool that reads the files again, one at a time.
void source_renew_budget(const pack_source_t *source);
