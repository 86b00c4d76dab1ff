// Craton's own worlds: region files that it writes, perhaps over another program's world.
#pragma once

#include "save/store.h"

store_t *native_store_create(const char *folder, registry_t *registry, extent_t extent,
                             cr_error *error);
bool native_store_make_writable(store_t *store, cr_error *error);

// `level` is the folder's, as level_load gave it.
store_t *native_store_open(const char *folder, const cr_world_def *def, bool writable,
                           registry_t *registry, level_t *level, damages_t *damages,
                           cr_error *error);
