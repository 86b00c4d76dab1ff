// The store for a dimension of one of Craton's own saves: region files that it can write, with
// craton.dat and level.dat.
#pragma once

#include "storage/store.h"

// Makes the store, read-only, without writing anything.
store_t *native_store_create(const char *folder, const char *dimension, registry_t *registry,
                             const level_t *level, cr_error *error);
bool native_store_make_writable(store_t *store, cr_error *error);

// The highest DataVersion among the chunks that it has written, or 0.
int native_store_data_version(const store_t *store);

// In a world of an earlier save format, writes leave level.dat and craton.dat alone until this is
// called.
void native_store_end_migration(store_t *store);

// `level` is the dimension's, as it was loaded. The base of a save of changes is not opened.
store_t *native_store_open(const char *folder, const char *dimension, const cr_world_def *def,
                           bool writable, registry_t *registry, level_t *level, damages_t *damages,
                           cr_error *error);
