// Folders, files and locks. Errors name the path; a missing file is CR_NOT_FOUND. A path
// that is read may lead through a zip that os/archive.h has mounted.
#pragma once

#include "base/arena.h"
#include "base/buffer.h"
#include "base/error.h"
#include "os/path.h"

typedef enum { PATH_MISSING, PATH_FILE, PATH_FOLDER, PATH_OTHER } path_kind_t;

// A path that cannot be reached is PATH_OTHER. Where that matters, path_examine fails instead.
path_kind_t path_kind(const char *path);
bool path_examine(const char *path, path_kind_t *kind, cr_error *error);
bool path_is_same(const char *first, const char *second); // false unless both exist

// For a path that was not found. Fails if the cause is a dangling link, as to an unplugged disk:
// the data may still exist, so it must not be created anew.
bool path_confirm_missing(const char *path, cr_error *error);

// Prefixes the working folder, so that changing that later does not change what the path names.
bool path_absolute(const char *path, path_t *absolute, cr_error *error);

// Resolves the links and dots of a path that exists. Components after a file, as inside a zip, are
// kept unchecked.
bool path_canonical(const char *path, path_t *canonical, cr_error *error);

typedef ARRAY_OF(const char *) name_list_t;

// Appends a folder's entries, sorted. The names live in the arena.
bool folder_list(const char *path, arena_t *arena, name_list_t *names, cr_error *error);

// The same, but a path that is missing, or is no folder, has none.
bool folder_list_if_any(const char *path, arena_t *arena, name_list_t *names, cr_error *error);

// Durably makes a folder and any missing parents.
bool folder_make(const char *path, cr_error *error);

// Makes one folder, unless it exists. It is durable once its parent is synced.
bool folder_add(const char *path, cr_error *error);
bool folder_sync(const char *path, cr_error *error);

// Replaces the buffer's contents with the file's.
bool file_read_all(const char *path, size_t size_limit, buffer_t *contents, cr_error *error);

// Durable and atomic: after a crash the file is wholly old or wholly new.
bool file_replace(const char *path, const void *data, size_t size, cr_error *error);

// Atomic, but durable only once the folder is synced, so that several files can share one sync.
bool file_swap_in(const char *path, const void *data, size_t size, cr_error *error);

// A file that is missing counts as removed.
bool file_remove(const char *path, cr_error *error);

// A plain write, which also serves pipes and devices.
bool file_write_all(const char *path, const void *data, size_t size, cr_error *error);

typedef enum { FILE_READ, FILE_UPDATE, FILE_CREATE } file_mode_t;

typedef struct {
    int descriptor;
    path_t path;
} file_t;

bool file_open(file_t *file, const char *path, file_mode_t mode, cr_error *error);
void file_close(file_t *file);

// Reads up to `*size` bytes, and sets it to the number that the file had.
bool file_read_at(file_t *file, uint64_t offset, void *data, size_t *size, cr_error *error);
bool file_write_at(file_t *file, uint64_t offset, const void *data, size_t size, cr_error *error);
bool file_size(file_t *file, uint64_t *size, cr_error *error);
bool file_sync(file_t *file, cr_error *error);

// The steps of file_swap_in. Discarding does nothing to a file that was committed or never opened.
bool file_open_temporary(file_t *temporary, const char *path, cr_error *error);
bool file_commit_temporary(file_t *temporary, const char *path, cr_error *error);
void file_discard_temporary(file_t *temporary);

// Gives a new file the owner and the permissions of the one that it will replace, as far as the
// system allows.
void file_copy_permissions(file_t *file, const file_t *original);

// False once the file has been moved, deleted or replaced.
bool file_is_at_its_path(const file_t *file);

// Opens a file with an exclusive lock that ends with the process, so it is never stale. If another
// holds it, the status is CR_REFUSED. On a file system that has no locks, it is merely opened.
bool file_lock(file_t *file, const char *path, cr_error *error);
bool folder_lock(file_t *folder, const char *path, cr_error *error);

// The same, but this process may hold the lock several times, once for each `part`. Other processes
// are refused until the last is unlocked. Where there are no record locks, only one part can be
// held.
bool file_lock_part(file_t *file, const char *path, uint32_t part, cr_error *error);
bool folder_lock_part(file_t *folder, const char *path, uint32_t part, cr_error *error);

void file_unlock(file_t *file);
