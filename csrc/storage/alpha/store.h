// Minecraft Alpha's and MC-CPP's worlds: one gzip NBT file for each chunk.
#pragma once

#include "storage/store.h"

bool alpha_check_id_table(const char *id_table, cr_error *error);

// With Minecraft's ids, whatever the folder holds.
store_t *alpha_store_plain(const char *folder, registry_t *registry, cr_error *error);

// `*store` is NULL if the dimension's folder has no chunk files.
bool alpha_store_find(const char *world, const char *dimension, bool has_level,
                      const char *id_table, registry_t *registry, level_t *level, store_t **store,
                      cr_error *error);

bool alpha_store_make_writable(store_t *store, cr_error *error);
