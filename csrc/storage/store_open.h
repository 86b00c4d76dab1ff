// Opens the store for a path, or creates a new world's. The format is detected from the files in
// the world's folder.
#pragma once

#include "storage/store.h"

typedef enum {
    ACCESS_READ,
    ACCESS_WRITE,
    ACCESS_WRITE_IF_NATIVE, // another program's world is opened read-only instead
} store_access_t;

// The faults that did not stop the world from opening go into `damages`.
store_t *store_open(const cr_world_def *def, store_access_t access, registry_t *registry,
                    level_t *level, damages_t *damages, cr_error *error);

// Opens another program's world read-only, as the base of a save of changes. `path` is the `origin`
// that its store had.
store_t *store_open_source(const char *path, const char *id_table, registry_t *registry,
                           level_t *level, cr_error *error);

// Creates a world in a folder that is missing or empty. The format is Craton's or Alpha's.
store_t *store_create(const char *folder, store_format_t format, registry_t *registry,
                      const level_t *level, cr_error *error);

// Creates a dimension that the folder does not have yet, in Craton's format. The folder is
// absolute, and becomes a world once its overworld has been added.
store_t *store_add_dimension(const char *folder, const char *dimension, registry_t *registry,
                             const level_t *level, cr_error *error);

// Whether store_create would take the folder.
bool store_folder_is_free(const char *folder);
