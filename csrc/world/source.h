// Links a save of changes to its source: the other program's world whose edited chunks it holds.
#pragma once

#include "world/world.h"

// Makes another program's world writable, by creating a save of changes over it in `folder`.
bool world_start_save_of_changes(world_t *world, const char *folder, cr_error *error);

// Opens the source as the base of a save that has just been opened. It fails if the source is
// missing or is another world, unless the save is read-only and skips damage.
bool world_open_source(world_t *world, const cr_world_def *def, cr_error *error);

typedef enum {
    LIKENESS_NONE,
    LIKENESS_FAIR,  // enough for a world at the source's path
    LIKENESS_CLOSE, // enough for a world at another path
} likeness_t;

// How closely the world of `store` and `level` resembles the save's source.
bool source_compare(const level_t *save, const store_t *store, const level_t *level,
                    likeness_t *likeness, cr_error *error);
