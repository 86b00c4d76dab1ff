// Copies files, of any size, in constant memory.
#pragma once

#include "os/file.h"

// Whether the last step of the path is a symbolic link.
bool path_is_link(const char *path);

// Copies an open file to a new one, and syncs that. The copy keeps the file's time, and is no more
// open to other users than the file is. `*is_unreadable` tells a failure of the source from one of
// the target.
bool file_copy(file_t *source, const char *target, bool *is_unreadable, cr_error *error);
