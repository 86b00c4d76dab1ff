// Recursive operations on a folder: visiting every file, and removing everything.
#pragma once

#include "os/file.h"

enum { WALK_DEPTH_LIMIT = 32 };

#define WALK_ESCAPES "its path leads out of the pack"

// `path` is relative to the root. `problem` is NULL for a file, and otherwise says why a link or a
// folder is left out.
typedef bool walk_visitor_t(const char *path, const char *problem, void *context, cr_error *error);

// Starts at root/folder, where `folder` may be "". Names that start with a dot are skipped.
bool folder_walk(const char *root, const char *folder, walk_visitor_t *visit, void *context,
                 cr_error *error);

// Removes a folder and its contents. A link is removed, and never followed.
bool folder_remove(const char *path, cr_error *error);
