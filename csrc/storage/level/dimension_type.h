// What a world declares about a dimension, in its level or its data packs.
#pragma once

#include "chunk/coordinates.h"
#include "codec/nbt.h"
#include "storage/dimension.h"

typedef struct {
    bool has_sky;
    bool has_extent; // Minecraft's own types have none here, since theirs changed with the version
    extent_t extent; // may be higher than Craton's limit
} dimension_type_t;

// `data` is the level's Data, or nothing. A declaration that cannot be read is passed over.
bool dimension_type_find(const char *root, nbt_t data, const dimension_t *dimension,
                         dimension_type_t *type, cr_error *error);
