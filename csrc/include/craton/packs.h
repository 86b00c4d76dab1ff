// What is wrong with a world's resource packs. A broken file costs only the blocks that need it.
#pragma once

#include "craton/world.h"

#pragma GCC visibility push(default)

// The strings last as long as the world.
typedef struct cr_finding {
    bool is_error; // the file cannot be understood; otherwise something is missing or unsupported
    const char *file;
    int32_t line; // 0 if there is none
    const char *message;
} cr_finding;

// Reads the packs' models and textures now, which otherwise waits for the first mesh or picture.
cr_status cr_world_load_models(cr_world *world, cr_error *error);

// Fills up to `capacity` of the findings so far, oldest first, and sets `*count` to their number.
cr_status cr_world_findings(cr_world *world, cr_finding *findings, int32_t capacity, int32_t *count,
                            cr_error *error);

#pragma GCC visibility pop
