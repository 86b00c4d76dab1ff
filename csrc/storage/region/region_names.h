// Maps the usual names of a region folder's files to their actual names, where those differ. A copy
// from Windows or a memory card may be in capitals, and a file that is opened by itself may have
// any name. A .linear file stands for the .mca file of its region.
#pragma once

#include "base/map.h"
#include "chunk/coordinates.h"
#include "os/file.h"

// All zeros is empty. Once it is filled, it is safe on any thread.
typedef struct {
    name_map_t by_usual_name; // into `names`
    name_list_t names;
    arena_t arena;
    bool is_one_region; // only the region below is read
    chunk_pos_t only_region;
    struct linear_cache *linear; // NULL if there are no .linear files
} region_names_t;

// Adds the files whose names have capitals, unless the folder also has that name in lower case.
// Of a region's .linear and .mca files, it takes the one that was saved last.
bool region_names_scan(region_names_t *names, const char *folder, cr_error *error);
bool region_names_add(region_names_t *names, const char *usual, text_t actual, cr_error *error);
void region_names_free(region_names_t *names);

// The file's actual name, which is `usual` itself unless another was added. `names` may be NULL.
const char *region_names_find(const region_names_t *names, const char *usual);
