#include "sim/surfaces.h"

#include <assert.h>

const surface_def_t *surface_def(surface_t surface) {
    // clang-format off
    static const surface_def_t DEFS[SURFACE_KINDS] = {
        //                     grip   speed jump  fall  damage bounce
        [SURFACE_PLAIN]     = {0.3,   1,    1,    1,    1,     0},
        [SURFACE_ICE]       = {0.037, 0.96, 1,    1,    1,     0},
        [SURFACE_BLUE_ICE]  = {0.034, 1.01, 1,    1,    1,     0},
        [SURFACE_SOUL_SAND] = {0.3,   0.58, 1,    1,    1,     0},
        [SURFACE_HONEY]     = {0.3,   0.58, 0.3,  1,    0.2,   0},
        [SURFACE_SLIME]     = {0.1,   0.35, 1,    1,    0,     0.9},
        [SURFACE_HAY]       = {0.3,   1,    1,    1,    0.2,   0},
        [SURFACE_BED]       = {0.3,   1,    1,    0.5,  1,     0.6},
        [SURFACE_WEB]       = {0.3,   1,    1,    1,    1,     0},
    };
    // clang-format on
    assert(surface < SURFACE_KINDS);
    return &DEFS[surface];
}
