// What Minecraft keeps beside a dimension's land, and Craton does not load: entities since 1.17,
// points of interest, and players. Nothing here changes them.
#pragma once

#include "storage/store.h"

// Those in files of their own. Unreadable ones are not counted.
bool side_files_count_entities(const store_t *store, int64_t *count, cr_error *error);

typedef struct {
    bool (*report)(void *context, int done, int total, cr_error *error); // false stops the work
    void *context;
} side_progress_t;

// Reads them all, and notes each chunk or file that is not valid NBT.
bool side_files_check(const store_t *store, side_progress_t progress, damages_t *damages,
                      cr_error *error);
