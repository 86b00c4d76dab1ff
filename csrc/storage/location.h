// Resolves the path that a user gives to a world and a dimension. The path may be a world's folder,
// a zip, a level.dat, a region file, a dimension's folder, or a folder with a single world below
// it.
#pragma once

#include "os/archive.h"
#include "storage/dimension.h"

typedef struct {
    path_t root;   // the world's folder, absolute. It may lead through a zip
    path_t origin; // opens the same chunks again: the root, or the part that was given

    // Where the path is that of a part of a world, only that part is read.
    bool is_one_dimension;
    dimension_t dimension; // set if so, and by location_choose_dimension
    bool is_one_region;    // `origin` is a region file

    path_t zip;         // or ""
    archive_t *archive; // through which os/file.h reads the zip, until the location is closed
} location_t;

// A folder in which no world is found is its own root. Close the location even if this fails.
bool location_find(const char *path, location_t *location, cr_error *error);
void location_close(location_t *location);

// Sets `dimension`. Bukkit's servers keep the Nether and the End as worlds of their own, beside the
// overworld's, so this may change the root. With NULL, it is the first that has chunks.
bool location_choose_dimension(location_t *location, const char *name, cr_error *error);

// Appends the dimensions that have chunk files: the overworld first, and the others by name.
bool location_list_dimensions(const location_t *location, arena_t *arena, name_list_t *names,
                              cr_error *error);

// Whether the path is a zip or leads into one. The operating system cannot open the latter.
bool path_is_in_zip(const char *path);

// True only for a folder that is itself one world: not for a folder of worlds, one with a stray
// level.dat or region file, or a world with another inside. No file is read.
bool folder_is_world(const char *path);
