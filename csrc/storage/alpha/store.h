// The store for the worlds of Minecraft Alpha and MC-CPP, which have one gzip NBT file for each
// chunk. The two differ only in their numeric ids and in the terrain beyond their edge.
#pragma once

#include "storage/store.h"

bool alpha_check_id_table(const char *id_table, cr_error *error);

// A read-only store with Minecraft's ids. The folder is not examined.
store_t *alpha_store_plain(const char *folder, registry_t *registry, cr_error *error);

// `*store` is NULL if the dimension's folder has no chunk files.
bool alpha_store_find(const char *world, const char *dimension, bool has_level,
                      const char *id_table, registry_t *registry, level_t *level, store_t **store,
                      cr_error *error);

bool alpha_store_make_writable(store_t *store, cr_error *error);
