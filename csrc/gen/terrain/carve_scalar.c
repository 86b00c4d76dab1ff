#include "gen/terrain/carve.h"

void carve_plane_scalar(cave_rule_t rule, const float *values, const int16_t *ceilings, int y,
                        state_t filling, state_t *plane) {
    for (int i = 0; i < PLANE_CELLS; i++, values++) {
        if (y > ceilings[i]) continue;
        if (IS_CAVE(rule, values[0], values[CAVE_STRIDE], values[2 * CAVE_STRIDE],
                    values[3 * CAVE_STRIDE]))
            plane[i] = filling;
    }
}
