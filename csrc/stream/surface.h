// Heights and biomes over boxes of the world. The first two take a box that is one block high.
#pragma once

#include "stream/world.h"

bool world_read_heights(world_t *world, cr_box box, bool ground_only, int32_t *heights,
                        cr_error *error);
bool world_read_surface_biomes(world_t *world, cr_box box, uint8_t *biomes, cr_error *error);
bool world_read_biomes(world_t *world, cr_box box, uint8_t *biomes, cr_error *error);
