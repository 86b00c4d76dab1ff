// Paints a map's pixels from the colours and heights of its columns.
#pragma once

#include "craton/arrays.h"
#include "world/world.h"

// The map must be valid. A large one is painted on the workers.
void world_paint_map(world_t *world, const cr_map *map, uint8_t *pixels);
