// Telling whether files have changed, without reading them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Mixes into `hash` the names, sizes and times of a file, or of all the files below a folder. False
// if those cannot be trusted to show the next change: a file is unreadable, or was changed so
// lately that another change could get the same time, or there are too many files to look at
// quickly. Even then, the hash covers the files that were reached.
bool path_fingerprint(const char *path, uint64_t *hash);
