// Recognises worlds, dimensions and other games' formats from the names in a folder. No file is
// read.
#pragma once

#include "os/file.h"

// Whether it has a level.dat, that file's spare copy, or a craton.dat.
bool folder_has_level(const char *folder);

// Whether a dimension's folder has chunk files, in any layout. A folder that cannot be listed
// counts as having them, so that opening it reports the cause.
bool folder_has_chunks(const char *folder, bool *has_chunks, cr_error *error);

// Appends the names of the dimensions that have chunk files, each once.
bool folder_list_dimensions(const char *folder, arena_t *arena, name_list_t *names,
                            cr_error *error);

// Whether the folder is a world, and not just a folder with a stray level.dat or region file in it.
bool folder_looks_like_world(const char *folder, bool *is_world, cr_error *error);

// The name of the format, if the path is a file or a folder of one that Craton does not read.
// Otherwise `*format` is NULL.
bool path_find_unsupported_format(const char *path, const char **format, cr_error *error);

// Fails if one of a world's own names is there only in another letter case, such as LEVEL.DAT or
// REGION, as after a copy through a FAT disk. Neither Craton nor Minecraft would find those files.
bool folder_check_letter_case(const char *folder, cr_error *error);

// "r.0.0.mca", "r.0.0.mcr" or "r.0.0.linear", in any case. The second takes only the last of these.
bool is_region_file_name(const char *name);
bool is_linear_file_name(const char *name);

// Ignores letter case. `extension` is in lower case, with its dot.
bool name_has_extension(text_t name, const char *extension);
