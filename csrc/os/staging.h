// Makes a folder appear whole or not at all. It is filled inside a scratch folder beside its place,
// and then renamed. A scratch folder has a file called "lock", which is locked while it is in use,
// so one that a killed process left behind can be recognised.
#pragma once

#include "os/file.h"

#define SCRATCH_PREFIX "craton-converting-"

typedef struct {
    path_t target;
    path_t scratch;
    path_t folder; // the one to fill, which has the target's name
    file_t lock;
} staging_t;

// Refuses a target that is neither missing nor an empty folder. End it even if this fails.
bool staging_begin(staging_t *staging, const char *target, cr_error *error);

// The folder's contents must be durable already.
bool staging_commit(staging_t *staging, cr_error *error);

// Removes the scratch folder, with whatever has not been committed.
void staging_end(staging_t *staging);
