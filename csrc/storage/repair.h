// Mending damaged files. Nothing is changed before a copy of it is durable elsewhere.
#pragma once

#include "storage/store.h"

// Sets the `mending` of each damage that it mends. Each is confirmed first, under the world's lock.
// Files that could not be read, or are of a kind that this release does not know, are left alone.
bool store_repair(store_t *store, damages_t *damages, const char *aside, cr_error *error);

typedef struct {
    store_t *store;
    damages_t *damages;
    const char *aside;
} repair_t;

// Copies a file of the world, if it exists, to the same place within `aside`.
bool repair_set_aside(const repair_t *repair, const char *path, cr_error *error);

// Mends all the damage in one region file.
bool repair_region(const repair_t *repair, chunk_pos_t corner, cr_error *error);

// Restores one of the files that hold the level from its spare copy.
bool is_level_file(const store_t *store, const char *path);
bool repair_level(const repair_t *repair, damage_t *damage, cr_error *error);
