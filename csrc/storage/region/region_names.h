// The files of a region folder that are not named as Minecraft names them. A copy from Windows or
// a camera's card may be in capitals, and a file that is opened by itself may have any name.
#pragma once

#include "base/map.h"
#include "chunk/coordinates.h"
#include "os/file.h"

// All zeros is empty. Once it is filled, it is safe on any thread.
typedef struct {
    name_map_t by_usual_name; // into `names`
    name_list_t names;
    arena_t arena;
    bool is_one_region; // no other is read
    chunk_pos_t only_region;
} region_names_t;

// Notes the files that have capitals, unless the same name is also there without.
bool region_names_scan(region_names_t *names, const char *folder, cr_error *error);
bool region_names_add(region_names_t *names, const char *usual, text_t actual, cr_error *error);
void region_names_free(region_names_t *names);

// `names` may be NULL.
const char *region_names_find(const region_names_t *names, const char *usual);
