// The public functions that choose what a map shows.
#include <stdlib.h>

#include "api/handle.h"
#include "bulk/map/land.h"
#include "bulk/map/reading.h"

static bool check_map_arrays(const cr_cells *cells, const cr_arrays *arrays, cr_error *error) {
    if (!check_not_null(arrays, error)) return false;
    if (cells->count[AXIS_Y] != 1)
        return fail(error, CR_BAD_ARGUMENT, "the cells of a map must be one layer");
    const bool wants_cells =
        arrays->blocks || arrays->sky_light || arrays->block_light || arrays->biome_ids;
    if (wants_cells || arrays->heights)
        return fail(error, CR_BAD_ARGUMENT, "a map has only the arrays of the surface and ground");
    return true;
}

cr_status cr_world_read_map(cr_world *world, const cr_cells *cells, const cr_arrays *arrays,
                            cr_error *error) {
    if (!check_cells(world, cells, error) || !check_map_arrays(cells, arrays, error))
        return error->status;
    return status_of(world_read_map(world->world, cells, arrays, error), error);
}

cr_status cr_world_find_main_land(cr_world *world, cr_main_land *land, cr_error *error) {
    if (!check_world(world, error) || !check_not_null(land, error)) return error->status;
    return status_of(world_find_main_land(world->world, land, error), error);
}

void cr_main_land_free(cr_main_land *land) {
    if (!land) return;
    free(land->left_out);
    *land = (cr_main_land){0};
}
