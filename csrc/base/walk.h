// Every file below a folder.
#pragma once

#include "base/file.h"

enum { WALK_DEPTH_LIMIT = 32 };

// `path` is relative to the root. `escapes` marks a link that leads out of it, or to nothing.
typedef bool walk_visitor_t(const char *path, bool escapes, void *context, cr_error *error);

// Starts at root/folder, where `folder` may be "". Names that start with a dot are passed over.
bool folder_walk(const char *root, const char *folder, walk_visitor_t *visit, void *context,
                 cr_error *error);
