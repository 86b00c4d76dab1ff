// Minecraft Alpha's and MC-CPP's worlds, read-only: one gzip NBT file for each chunk.
#pragma once

#include "save/store.h"

bool alpha_check_id_table(const char *id_table, cr_error *error);

// Fails if the folder has no chunk files.
store_t *alpha_store_open(const char *folder, bool has_level, const char *id_table,
                          registry_t *registry, cr_error *error);
