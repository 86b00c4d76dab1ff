// Where a world's chunks are kept. Each format on disk is one implementation of this interface.
#pragma once

#include "save/level.h"
#include "world/column.h"

typedef ARRAY_OF(chunk_pos_t) chunk_list_t;

typedef struct {
    chunk_pos_t position;
    const block_column_t *blocks;
    const light_column_t *light; // for other tools, since Craton computes its own; may be NULL
} chunk_snapshot_t;

typedef struct store store_t;

struct store {
    path_t folder;
    registry_t *registry;
    extent_t extent;

    // Appends every stored chunk.
    bool (*list)(const store_t *store, chunk_list_t *chunks, cr_error *error);

    // Safe on any thread, and beside a write. `*blocks` is NULL if the chunk is not stored.
    bool (*load)(const store_t *store, chunk_pos_t chunk, block_column_t **blocks, cr_error *error);

    // Returns once all is durable; on failure each chunk is wholly old or wholly new. It may
    // reorder the chunks. NULL in a store that is read-only.
    bool (*write)(store_t *store, const level_t *level, chunk_snapshot_t *chunks, int count,
                  cr_error *error);

    void (*close)(store_t *store);
};

typedef enum {
    ACCESS_READ,
    ACCESS_WRITE,
    ACCESS_WRITE_IF_NATIVE, // another program's world is opened read-only instead of refused
} store_access_t;

// Finds the format by what the folder holds. `id_table` is "auto", "minecraft" or "mccpp".
store_t *store_open(const char *folder, store_access_t access, const char *id_table,
                    registry_t *registry, level_t *level, cr_error *error);

// Starts a native world in a folder that is missing or empty.
store_t *store_create(const char *folder, registry_t *registry, const level_t *level,
                      cr_error *error);

// Whether store_create would take the folder.
bool store_folder_is_free(const char *folder);
