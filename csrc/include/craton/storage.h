// Worlds as files: what kind they are, finding and repairing damage, and converting them.
#pragma once

#include "craton/world.h"

#pragma GCC visibility push(default)

// The strings last as long as the world.
typedef struct cr_storage_info {
    const char *format;    // "craton", "anvil", "mcregion", "alpha" or "mccpp"; "" with no folder
    const char *generator; // "" where nothing is generated
    const char *source;    // if the save holds only changes to another world, that world; or ""
    int32_t data_version;  // the newest that was seen; 0 before Minecraft 1.9
    const char *const *packs;
    int32_t pack_count;
    const char *folder;    // the world's own, which may lie in a zip; "" with no folder
    const char *dimension; // "overworld", "nether", "end", "namespace:name" or "DIM7"
} cr_storage_info;

cr_status cr_world_describe_storage(cr_world *world, cr_storage_info *info, cr_error *error);

// `name` lasts only for the call.
typedef void (*cr_name_visitor)(void *context, const char *name);

// Visits the dimensions that have chunk files: first the overworld, and then the others by name.
// `path` is any that cr_world_open takes.
cr_status cr_list_dimensions(const char *path, cr_name_visitor visit, void *context,
                             cr_error *error);

// `report` is called on the caller's thread, between batches of chunks. If it returns false, the
// call is cancelled and fails with CR_REFUSED.
typedef struct cr_progress {
    bool (*report)(void *context, int32_t done, int32_t total);
    void *context;
} cr_progress;

// Sets the callback for the world's long calls, or removes it if `progress` is NULL. The calls
// count chunks, rays or ticks. The total is 0 if it is not known, and each pass of a call counts
// from 0. A cancelled edit changes nothing. Writing a save cannot be cancelled. `report` must not
// use the world.
cr_status cr_world_set_progress(cr_world *world, const cr_progress *progress, cr_error *error);

// What cr_world_repair did about a fault.
typedef enum cr_mending {
    CR_NOT_MENDED,
    CR_RESTORED, // from an intact copy, which may be an earlier one
    CR_REMOVED,
} cr_mending;

// The strings last as long as the world.
typedef struct cr_damage {
    const char *file; // NULL if the index is past the last fault
    const char *message;
    bool has_chunk; // if false, the whole file is at fault
    cr_chunk chunk;
    cr_mending mending;
} cr_damage;

// Gives one of the faults that have been found so far, which are numbered in the order of finding.
cr_status cr_world_damage(cr_world *world, int32_t index, cr_damage *damage, cr_error *error);

// Finds all damage, by reading every stored chunk and Minecraft's files of entities, points of
// interest and players. Counts the intact chunks. If `progress` is NULL, the world's own is used.
cr_status cr_world_check(cr_world *world, const cr_progress *progress, int32_t *intact_count,
                         cr_error *error);

// Repairs the damage that has been found, after copying each affected file into `aside`, a new
// folder. The world must be open read-only, and nobody may have it open for writing.
cr_status cr_world_repair(cr_world *world, const char *aside, cr_error *error);

typedef struct cr_copy_def {
    const char *path;   // a folder that is missing or empty
    const char *format; // "anvil" or "alpha"
    bool lossy;         // blocks that the format cannot hold are replaced, not refused
    uint64_t *replaced; // receives CR_STATE_LIMIT counts of replaced blocks, by state; or NULL
    cr_progress progress;
} cr_copy_def;

typedef struct cr_copy_report {
    int32_t chunks;

    // What was left out. Entities count with their passengers.
    int32_t unfinished_chunks;
    int64_t entities;
    int64_t block_entities_dropped;
    int64_t ticks_dropped;
    int64_t blocks_beyond_height;

    int64_t block_entities;     // that were copied
    int64_t block_entities_cut; // of those, the ones that lost contents which Alpha cannot hold

    // The names of the tags of level.dat that were not copied, one to a line. A list that does not
    // fit ends with "...".
    char settings_left_behind[2048];

    int64_t entities_copied;
    int64_t points_of_interest; // that were copied
    int64_t points_of_interest_dropped;
} cr_copy_report;

// Writes one dimension's chunks, entities and points of interest out as the overworld of another
// world, in bounded memory. Edits that have not been saved are included.
cr_status cr_world_copy_to(cr_world *world, const cr_copy_def *def, cr_copy_report *report,
                           cr_error *error);

// Start from cr_default_convert_def, which later releases can extend.
typedef struct cr_convert_def {
    // As for cr_world_open. With a `dimension`, only that one is copied, as by cr_world_copy_to.
    // So it is for the path of one dimension, and for an Alpha target.
    cr_world_def source;
    const char *target; // a folder that is missing or empty
    const char *format; // "anvil" or "alpha"
    bool lossy;         // damage is left out, and blocks that the format cannot hold are replaced
    cr_progress progress;
} cr_convert_def;

cr_convert_def cr_default_convert_def(void);

typedef struct cr_converted_dimension {
    const char *name;
    cr_copy_report counts;
} cr_converted_dimension;

typedef struct cr_replaced_block {
    const char *name;
    uint64_t count;
} cr_replaced_block;

typedef struct cr_convert_report {
    const cr_converted_dimension *dimensions;
    int32_t dimension_count;
    int32_t players;
    int32_t files; // that were copied as they are, including the players'

    const cr_replaced_block *replaced;
    int32_t replaced_count;
    const char *const *left_behind; // such as "the dimension nether" or "playerdata/"
    int32_t left_behind_count;
    const cr_damage *damage;
    int32_t damage_count;
} cr_convert_report;

// Converts a whole save, in bounded memory: every dimension, its entities and points of interest,
// the players, the level's settings and all other files. The target appears whole or not at all. A
// process that is killed leaves a folder called craton-converting-* beside it.
cr_status cr_convert(const cr_convert_def *def, cr_convert_report **report, cr_error *error);
void cr_convert_report_destroy(cr_convert_report *report);

#pragma GCC visibility pop
