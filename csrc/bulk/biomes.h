// Writes biomes. A world stores one for each group of 4 x 4 x 4 cells, so writing a cell sets its
// whole group. Where several cells of a group are written, the last along each axis decides.
#pragma once

#include "bulk/cells.h"
#include "craton/editing.h"

bool world_write_biomes(world_t *world, const cr_cells *cells, const cr_biome_writing *writing,
                        cr_error *error);

// Finds a name that a user gives, which may leave out "minecraft:". Another namespace's is added.
bool biome_parse(registry_t *registry, text_t name, biome_t *biome, cr_error *error);
