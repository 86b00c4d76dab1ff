// The names of a world's dimensions, and where in its folder each may be.
#pragma once

#include "os/file.h"

typedef struct {
    path_t name;       // "overworld", "nether", "end", "namespace:name" or "DIM7"
    path_t id;         // as level.dat and data packs spell it: "minecraft:the_nether"
    path_t folders[2]; // suffixes for the world's folder: since 26.1, and before
    int folder_count;
    bool is_overworld;
} dimension_t;

// Accepts a dimension's name ("nether"), its id ("minecraft:the_nether") or its old folder's name
// ("DIM-1").
bool dimension_find(const char *name, dimension_t *dimension, cr_error *error);

// The suffix of its folder in a world that is laid out as since 26.1, or as before.
static inline path_t dimension_folder(const dimension_t *dimension, bool has_dimensions_folder) {
    return dimension->folders[has_dimensions_folder ? 0 : dimension->folder_count - 1];
}

// From a folder relative to the world's, such as "DIM-1" or "dimensions/pack/sky". False if that
// is no dimension's.
bool dimension_of_folder(const char *folder, dimension_t *dimension);
