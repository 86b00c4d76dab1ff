// Checks the files that Minecraft keeps beside a dimension's chunks: entities, points of interest
// and players.
#pragma once

#include "storage/store.h"

typedef struct {
    bool (*report)(void *context, int done, int total, cr_error *error); // false stops the work
    void *context;
} side_progress_t;

// Reads all these files, and adds each chunk or file that is not valid NBT to `damages`.
bool side_files_check(const store_t *store, side_progress_t progress, damages_t *damages,
                      cr_error *error);
