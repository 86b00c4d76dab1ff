// The names of a world's dimensions, and where in its folder each may be.
#pragma once

#include "os/file.h"

typedef struct {
    path_t name;       // "overworld", "nether", "end", "namespace:name" or "DIM7"
    path_t id;         // as level.dat and data packs spell it: "minecraft:the_nether"
    path_t folders[2]; // to append to the world's: since 26.1, then before
    int folder_count;
    bool is_overworld;
} dimension_t;

// By its name, its id, or its old folder's name.
bool dimension_find(const char *name, dimension_t *dimension, cr_error *error);

// From a folder relative to the world's, such as "DIM-1" or "dimensions/pack/sky". False if that
// is no dimension's.
bool dimension_of_folder(const char *folder, dimension_t *dimension);
