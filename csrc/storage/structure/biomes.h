// A structure's biomes. Their ids are those of its registry.
#pragma once

#include "storage/structure/structure.h"

// Shifts for biome_grid_t: one biome for each 4 cells as in a world, and for a whole side.
enum { WORLD_BIOME_SHIFT = 2, WHOLE_SIDE_SHIFT = 16 };

// Gives a structure that has a size a grid of BIOME_DEFAULT, with the shifts and phases of `grid`.
// One with no cells gets none.
bool structure_create_biomes(structure_t *structure, biome_grid_t grid, cr_error *error);
void structure_remove_biomes(structure_t *structure);

static inline int biome_grid_count(const biome_grid_t *grid) {
    return grid->count[AXIS_X] * grid->count[AXIS_Y] * grid->count[AXIS_Z];
}

static inline biome_t structure_biome_at(const structure_t *structure, block_pos_t at) {
    const biome_grid_t *grid = &structure->biomes;
    const int x = (at.x + grid->phase[AXIS_X]) >> grid->shift[AXIS_X];
    const int y = (at.y + grid->phase[AXIS_Y]) >> grid->shift[AXIS_Y];
    const int z = (at.z + grid->phase[AXIS_Z]) >> grid->shift[AXIS_Z];
    return grid->ids[(x * grid->count[AXIS_Y] + y) * grid->count[AXIS_Z] + z];
}

// One for each cell, indexed [x][y][z]. The structure must have biomes.
void structure_read_biomes(const structure_t *structure, biome_t *ids);

bool structure_biomes_vary_with_height(const structure_t *structure);

// The biomes that occur, in the order in which they first do.
typedef struct {
    ARRAY_OF(biome_t) used;
    int *index_of; // by id, or NO_INDEX
} biome_palette_t;

// It is empty if the structure has no biomes. Free it even after a failure.
bool biome_palette_create(const structure_t *structure, biome_palette_t *palette, cr_error *error);
void biome_palette_free(biome_palette_t *palette);
