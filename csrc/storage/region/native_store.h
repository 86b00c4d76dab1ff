// The store for Craton's own worlds: region files that it can write, with craton.dat and level.dat.
#pragma once

#include "storage/store.h"

// Makes the store, read-only, without writing anything.
store_t *native_store_create(const char *folder, registry_t *registry, const level_t *level,
                             cr_error *error);
bool native_store_make_writable(store_t *store, cr_error *error);

// In a world of an earlier save format, writes leave level.dat and craton.dat alone until this is
// called.
void native_store_end_migration(store_t *store);

// `level` is the folder's, as level_load gave it. The base of a save of changes is not opened.
store_t *native_store_open(const char *folder, const cr_world_def *def, bool writable,
                           registry_t *registry, level_t *level, damages_t *damages,
                           cr_error *error);
