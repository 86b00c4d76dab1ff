// Paths as strings. Nothing here touches the file system.
#pragma once

#include "base/error.h"
#include "base/text.h"

enum { PATH_SIZE = 4096 };

typedef struct {
    char text[PATH_SIZE];
} path_t;

// A path that does not fit comes out empty, so that it can never name another file.
PRINTF_LIKE(1) path_t path_format(const char *format, ...);
path_t path_parent(const char *path);
text_t path_name(const char *path); // its last component

// Normalises a path in place, to single forward slashes and no "." components. False if it has a
// ".." component.
bool path_normalise(char *path);
