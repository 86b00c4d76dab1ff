#include "storage/structure/biomes.h"

#include <stdlib.h>

#include "base/numbers.h"

_Static_assert(STRUCTURE_SIDE_LIMIT >> WHOLE_SIDE_SHIFT == 0, "one biome must cover any side");

bool structure_create_biomes(structure_t *structure, biome_grid_t grid, cr_error *error) {
    assert(!structure->biomes.ids);
    if (structure_cell_count(structure) == 0) return true;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        grid.count[axis] = ((structure->size[axis] - 1 + grid.phase[axis]) >> grid.shift[axis]) + 1;
    _Static_assert(BIOME_DEFAULT == 0, "zeros are the default biome");
    grid.ids = allocated(calloc((size_t)biome_grid_count(&grid), sizeof *grid.ids), error);
    if (grid.ids) structure->biomes = grid;
    return grid.ids != NULL;
}

void structure_remove_biomes(structure_t *structure) {
    free(structure->biomes.ids);
    structure->biomes = (biome_grid_t){0};
}

void structure_read_biomes(const structure_t *structure, biome_t *ids) {
    const biome_grid_t *grid = &structure->biomes;
    const int *size = structure->size;
    for (int x = 0; x < size[AXIS_X]; x++) {
        for (int y = 0; y < size[AXIS_Y]; y++, ids += size[AXIS_Z]) {
            const int y_in_grid = y + grid->phase[AXIS_Y];
            if (y > 0 &&
                y_in_grid >> grid->shift[AXIS_Y] == (y_in_grid - 1) >> grid->shift[AXIS_Y]) {
                memcpy(ids, ids - size[AXIS_Z], (size_t)size[AXIS_Z] * sizeof *ids);
                continue;
            }
            for (int z = 0; z < size[AXIS_Z]; z++)
                ids[z] = structure_biome_at(structure, (block_pos_t){x, y, z});
        }
    }
}

bool structure_biomes_vary_with_height(const structure_t *structure) {
    const biome_grid_t *grid = &structure->biomes;
    const size_t row = (size_t)grid->count[AXIS_Z];
    const size_t slice = row * (size_t)grid->count[AXIS_Y];
    for (int x = 0; x < grid->count[AXIS_X]; x++) {
        const biome_t *rows = &grid->ids[(size_t)x * slice];
        if (memcmp(rows, rows + row, (slice - row) * sizeof *rows) != 0) return true;
    }
    return false;
}

bool biome_palette_create(const structure_t *structure, biome_palette_t *palette, cr_error *error) {
    *palette = (biome_palette_t){0};
    const biome_grid_t *grid = &structure->biomes;
    if (!grid->ids) return true;
    const int known = structure->registry->biome_count;
    palette->index_of = allocated(malloc((size_t)known * sizeof *palette->index_of), error);
    if (!palette->index_of) return false;
    for (int id = 0; id < known; id++) palette->index_of[id] = NO_INDEX;
    const int count = biome_grid_count(grid);
    for (int i = 0; i < count; i++) {
        const biome_t id = grid->ids[i];
        if (palette->index_of[id] != NO_INDEX) continue;
        palette->index_of[id] = palette->used.count;
        if (!array_push(&palette->used, id)) return fail_no_memory(error);
    }
    return true;
}

void biome_palette_free(biome_palette_t *palette) {
    free(palette->used.items);
    free(palette->index_of);
}
