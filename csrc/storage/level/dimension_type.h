// Finds the height, sky and ceiling that a world declares for a dimension, in its level or its data
// packs.
#pragma once

#include "chunk/coordinates.h"
#include "codec/nbt.h"
#include "storage/dimension.h"

typedef struct {
    bool has_sky;
    bool has_ceiling;
    bool has_terrain; // Minecraft generates more than air, which is all that Craton asks of it
    bool has_extent;  // false for Minecraft's own types, whose heights depend on its version
    extent_t extent;  // may be higher than Craton's limit
} dimension_type_t;

// `data` is level.dat's Data, or NBT_END. A declaration that cannot be read is ignored.
bool dimension_type_find(const char *root, nbt_t data, const dimension_t *dimension,
                         dimension_type_t *type, cr_error *error);
