#include "gen/terrain/carve.h"

void carve_plane_scalar(hollow_rule_t rule, const float *values, const int16_t *ceilings, int y,
                        state_t filling, state_t *plane) {
    for (int i = 0; i < PLANE_CELLS; i++, values++)
        if (y <= ceilings[i] && IS_HOLLOW(rule, values[0], values[HOLLOW_STRIDE],
                                          values[2 * HOLLOW_STRIDE], values[3 * HOLLOW_STRIDE]))
            plane[i] = filling;
}
