// Converts one dimension: writes its stored chunks, entities and points of interest out in Craton's
// format, or its chunks in Alpha's. For a whole save, see save.h.
#pragma once

#include "craton/storage.h"
#include "world/world.h"

// Makes the dimension the overworld of a new world.
bool world_convert(world_t *world, const cr_copy_def *def, cr_copy_report *report, cr_error *error);

// The world's level, as a copy in that format starts with it.
level_t level_for_copy(const world_t *world, store_format_t format);

// Whether Craton has kept its time of day. If not, a copy takes that from level.dat.
static inline bool world_has_own_time(const world_t *world) {
    return world->save->level.is_native || world->save->level.has_player;
}

// Copies into a store that has just been created. Of `def`, only `lossy` and `replaced` are used.
// `keeps_type` says that Minecraft will give the copy the same height and sky, so that stored light
// and height maps stay right. Adds to the counts in `report`.
bool world_copy_dimension(world_t *world, const cr_copy_def *def, store_t *target,
                          const level_t *level, bool keeps_type, cr_copy_report *report,
                          cr_error *error);
