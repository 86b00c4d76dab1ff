// What has been found wrong with a world's files.
#pragma once

#include "base/map.h"
#include "chunk/coordinates.h"
#include "craton/storage.h"
#include "os/file.h"

typedef struct {
    const char *file;
    const char *message;
    cr_status status;
    bool has_chunk; // or else the whole file is at fault
    chunk_pos_t chunk;
    cr_mending mending;
} damage_t;

// All zeros is empty.
typedef struct {
    ARRAY_OF(damage_t) list;
    name_map_t seen;
    arena_t arena;
} damages_t;

// `chunk` may be NULL. A repeat is dropped. Running out of memory is no fault of the file's, and
// gives false.
bool damages_add(damages_t *damages, const char *file, const chunk_pos_t *chunk,
                 const cr_error *cause);
void damages_free(damages_t *damages);
