// A list of the faults found in a world's files, for `world.damaged`, `check` and repair.
#pragma once

#include "base/map.h"
#include "chunk/coordinates.h"
#include "craton/storage.h"
#include "os/file.h"

typedef struct {
    const char *file;
    const char *message;
    cr_status status;
    bool has_chunk; // false if the whole file is at fault
    chunk_pos_t chunk;
    cr_mending outcome; // what a repair did about it
} damage_t;

// All zeros is empty.
typedef struct {
    ARRAY_OF(damage_t) list;
    name_map_t seen;
    arena_t arena;
} damages_t;

// Adds a fault, unless the same message is already listed. `chunk` may be NULL. False if memory ran
// out, either here or as the cause, since that is no fault of the file.
bool damages_add(damages_t *damages, const char *file, const chunk_pos_t *chunk,
                 const cr_error *cause);
void damages_free(damages_t *damages);

// As the public API gives it.
static inline cr_damage damage_describe(const damage_t *damage) {
    const cr_chunk chunk = {damage->chunk.x, damage->chunk.z};
    return (cr_damage){damage->file, damage->message, damage->has_chunk, chunk, damage->outcome};
}
