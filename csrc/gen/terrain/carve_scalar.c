#include "gen/terrain/carve.h"

bool carve_slab_scalar(const cave_slab_t *slab, arena_t *scratch) {
    (void)scratch;
    for (int j = 0; j < slab->grid.size[AXIS_Y]; j++) {
        cr_grid plane = slab->grid;
        plane.origin[AXIS_Y] += j;
        plane.size[AXIS_Y] = 1;
        float values[CAVE_FIELDS][PLANE_CELLS];
        for (int field = 0; field < CAVE_FIELDS; field++)
            field_sample(&slab->fields[field], &plane, values[field]);
        for (int i = 0; i < PLANE_CELLS; i++) {
            if (plane.origin[AXIS_Y] > slab->ceilings[i]) continue;
            if (IS_CAVE(slab->rules[j], values[0][i], values[1][i], values[2][i], values[3][i]))
                slab->cells[j * PLANE_CELLS + i] = slab->fillings[j];
        }
    }
    return true;
}
