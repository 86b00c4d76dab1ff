// Starting a world on the disk.
#pragma once

#include "storage/store.h"

// Starts a world in a folder that is missing or empty. The format is Craton's or Alpha's.
store_t *store_create(const char *folder, store_format_t format, registry_t *registry,
                      const level_t *level, cr_error *error);

// Whether store_create would take the folder.
bool store_folder_is_free(const char *folder);
