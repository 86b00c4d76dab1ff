// Saves that hold only the changes to another program's world, their source.
#pragma once

#include "world/world.h"

// Makes another program's world writable, through a new save of this kind.
bool world_start_own_save(world_t *world, const char *folder, cr_error *error);

// Puts the source beneath a save that has just been opened. It fails if the source is missing or is
// another world, unless the save is read-only and skips damage.
bool world_open_source(world_t *world, const cr_world_def *def, cr_error *error);

typedef enum {
    LIKENESS_NONE,
    LIKENESS_FAIR,  // enough for a world that is where the source was
    LIKENESS_CLOSE, // enough for one that is found elsewhere
} likeness_t;

// How like the source of a save the world of a store and its level is.
bool source_compare(const level_t *save, const store_t *store, const level_t *level,
                    likeness_t *likeness, cr_error *error);
