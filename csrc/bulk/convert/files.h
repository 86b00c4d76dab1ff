// Copies the files of a save that Craton does not interpret: players, maps, statistics, data packs,
// plugins' files and whatever else is there.
//
// Links are not followed out of the save, since a downloaded world could otherwise bring any file
// of the user's into a copy that is then shared. Two kinds are followed, because servers keep them
// on other disks: a dimension's folder, and players' files, which must be valid.
#pragma once

#include "world/world.h"

// A folder whose contents go into one of the target's.
typedef struct {
    const char *from;
    const char *to; // a suffix for the target's folder: "", or such as "/DIM-1"
    bool has_level; // it is a world's own folder, and not only a dimension's
    bool has_alpha_chunks;
} copied_folder_t;

// All zeros is empty.
typedef struct {
    ARRAY_OF(copied_folder_t) folders; // the first is the save's own. Earlier ones win
    name_map_t read_folders;           // those whose region files are converted
    name_map_t written_folders;        // the suffixes of those that the region files go into
    name_map_t skipped_folders;        // those of dimensions that are reported as a whole
    arena_t arena;
} save_layout_t;

// Adds the folders of a world and of one of its dimensions, whose files go into `to`. A Bukkit
// server's Nether is a world of its own, whose files go there too.
bool save_layout_add_world(save_layout_t *layout, const char *folder, cr_error *error);
bool save_layout_add_dimension(save_layout_t *layout, const store_t *store, const char *to,
                               cr_error *error);

// For a dimension that is left behind, whose region files then need no mention.
bool save_layout_skip_dimension(save_layout_t *layout, const char *name, cr_error *error);
void save_layout_free(save_layout_t *layout);

typedef struct {
    world_t *world;        // records damage, says whether to skip it, and reports progress
    const char *target;    // NULL to copy nothing, and only list what is left behind
    buffer_t *left_behind; // gains the name of each file or folder that is not copied, and a NUL
    int32_t file_count;
    int32_t player_count; // these are among the files
} file_copy_t;

// Everything is durable when this returns.
bool copy_other_files(const save_layout_t *layout, file_copy_t *copy, cr_error *error);
