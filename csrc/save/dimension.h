// Where in a world's folder each of its dimensions may be.
#pragma once

#include "base/file.h"

typedef struct {
    path_t folders[2]; // to append to the world's: since 26.1, then before
    int folder_count;
    bool is_overworld;
} dimension_t;

// "overworld", "nether", "end", a data pack's "namespace:name", or an old mod's "DIM7".
bool dimension_find(const char *name, dimension_t *dimension, cr_error *error);
