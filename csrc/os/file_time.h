// When a file was last written.
#pragma once

#include <stdint.h>

// In Unix nanoseconds. 0 if that is not known, as for a missing file or one inside a zip.
int64_t file_modified_ns(const char *path);
