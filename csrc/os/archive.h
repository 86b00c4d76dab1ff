// Zip files, read in place. While one is mounted, os/file.h reads its entries by paths that lead
// through it, such as world.zip/World/level.dat. All of this is safe on any thread.
#pragma once

#include "os/file.h"

typedef struct archive archive_t;

// `path` is absolute, and may itself lead through a mounted zip. Paths into the zip must start with
// exactly this text.
archive_t *archive_mount(const char *path, cr_error *error);
void archive_unmount(archive_t *archive);

// The rest are for os/file.c. To them, a mounted zip is a folder.

bool archive_holds(const char *path); // whether it leads through a mounted zip
path_kind_t archive_path_kind(const char *path);

// The descriptor is that of an inflated copy in memory.
bool archive_open(const char *path, int *descriptor, cr_error *error);

// Appends a folder's entries, in any order.
bool archive_list(const char *path, arena_t *arena, name_list_t *names, cr_error *error);
