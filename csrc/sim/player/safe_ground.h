// Finds a safe place to respawn near a spawn point that may have been dug out, flooded or built on.
// The chunks within three of the spawn's must be resident.
#pragma once

#include "world/world.h"

// Moves the feet to the nearest ground that hurts nobody, and that one can walk away from. Failing
// that, it takes the largest patch of such ground. False if memory ran out.
bool safe_ground_find(const world_t *world, double feet[AXIS_COUNT], bool *is_found);

// For when there is none: a cell over the spawn's column in which a block would be safe to stand
// on.
block_pos_t safe_platform_place(const world_t *world, block_pos_t spawn);
