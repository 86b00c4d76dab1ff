// Which track comes next, and after how long a silence.
#pragma once

#include "base/map.h"
#include "os/file.h"

typedef struct {
    uint64_t random;
    path_t last; // set by the caller, once a track has started
    name_map_t skipped;
} rotation_t;

// Looks in the folders afresh, so that a file added during play joins in. False if there is no
// track. The last one comes again only if it is the only one.
bool rotation_next(rotation_t *rotation, path_t *track);

// Takes a track out for good.
void rotation_skip(rotation_t *rotation, const char *track);

double rotation_silence_seconds(rotation_t *rotation);
void rotation_free(rotation_t *rotation);
