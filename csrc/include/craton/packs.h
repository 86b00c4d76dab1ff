// Resource packs: the problems found in a world's packs, and the engine's pack reader, for tools.
#pragma once

#include "craton/storage.h"

#pragma GCC visibility push(default)

// An error or a warning about a pack. A broken file affects only the blocks that need it. The
// strings last as long as the world or the cr_pack.
typedef struct cr_finding {
    bool is_error; // the file cannot be understood; otherwise something is missing or unsupported
    const char *file;
    int32_t line; // 0 if there is none
    const char *message;
} cr_finding;

// Loads the packs' models and textures now. Otherwise they are loaded for the first mesh or
// picture.
cr_status cr_world_load_models(cr_world *world, cr_error *error);

// Fills up to `capacity` of the findings so far, oldest first, and sets `*count` to their number.
cr_status cr_world_findings(cr_world *world, cr_finding *findings, int32_t capacity, int32_t *count,
                            cr_error *error);

// The same for the packs of a world that was converted, such as one that is missing. The strings
// last as long as the report.
cr_status cr_convert_findings(const cr_convert_report *report, cr_finding *findings,
                              int32_t capacity, int32_t *count, cr_error *error);

typedef struct cr_pack_counts {
    int32_t blockstates;
    int32_t models;
    int32_t textures;
} cr_pack_counts;

// Loads the models, and then reads and counts every file of the world's last pack, even those that
// no block uses. Problems are added to the findings. Progress is reported in files.
cr_status cr_world_audit_pack(cr_world *world, cr_pack_counts *counts, cr_error *error);

// Sets CR_STATE_LIMIT flags: whether the world's last pack defines each state or changes its look.
cr_status cr_world_pack_states(cr_world *world, bool *states, cr_error *error);

// A folder, zip, PNG or MC-CPP block file, in any layout. It is read with the same limits and
// leniency as a world's packs. It may be used from one thread at a time.
typedef struct cr_pack cr_pack;

// A NULL path gives the built-in pack.
cr_status cr_pack_open(const char *path, cr_pack **pack, cr_error *error);
void cr_pack_close(cr_pack *pack);

typedef struct cr_pack_info {
    const char *location; // the absolute path of the folder or zip that holds the files
    int32_t file_count;
    int32_t format; // the pack_format that it is read as; 0 with no pack.mcmeta
    bool is_legacy; // laid out and named as before 1.13
} cr_pack_info;

cr_status cr_pack_describe(const cr_pack *pack, cr_pack_info *info, cr_error *error);

// As cr_world_findings, for the problems found in listing the files, in pack.mcmeta or a block
// file, and by cr_pack_read_json.
cr_status cr_pack_findings(const cr_pack *pack, cr_finding *findings, int32_t capacity,
                           int32_t *count, cr_error *error);

typedef enum cr_resource_kind {
    CR_DEFINITION,
    CR_BLOCKSTATE,
    CR_MODEL,
    CR_TEXTURE,
    CR_TEXTURE_METADATA,
    CR_NO_RESOURCE,
} cr_resource_kind;

enum { CR_RESOURCE_NAME_SIZE = 256 };

// With its namespace, in lower case: "minecraft:block/stone".
typedef struct cr_resource_name {
    char text[CR_RESOURCE_NAME_SIZE];  // the name as of 1.13
    char later[CR_RESOURCE_NAME_SIZE]; // the name in 1.21.1 if that differs, or ""
} cr_resource_name;

// The strings last as long as the pack.
typedef struct cr_pack_file {
    const char *path; // within the location
    const char *key;  // the lower-case path within the pack or its overlay; NULL if in neither
    int32_t overlay;  // which of the active overlays has it, from 1; or 0 for none
    int32_t original; // its own index, or, if it is an alias, that of the file with its bytes
    bool is_made;     // generated in memory, like the files translated from a block file
    bool is_shadowed; // another file has its name, and is the one that is used
    cr_resource_kind kind;
    cr_resource_name name;
} cr_pack_file;

cr_status cr_pack_describe_file(const cr_pack *pack, int32_t file, cr_pack_file *info,
                                cr_error *error);

// Resolves a name, as `written` in one of the pack's files, to the resource's full name. Set
// `by_blockstate` for a model that a blockstate names: before 1.13, those were spelled differently
// from a model's parent.
cr_status cr_pack_resolve(const cr_pack *pack, cr_resource_kind kind, const char *written,
                          bool by_blockstate, cr_resource_name *name, cr_error *error);

// The data lasts until the pack's next read.
typedef struct cr_contents {
    const uint8_t *data;
    int64_t size;
    int32_t width, height; // of an image
} cr_contents;

// These read a file as bytes, as strict JSON in UTF-8, and as RGBA pixels with the top row first.
cr_status cr_pack_read(cr_pack *pack, int32_t file, cr_contents *contents, cr_error *error);
cr_status cr_pack_read_json(cr_pack *pack, int32_t file, cr_contents *contents, cr_error *error);
cr_status cr_pack_read_image(cr_pack *pack, int32_t file, cr_contents *contents, cr_error *error);

// The next three do for many files in one call what the ones above do for one.

// The data lasts until the pack's next read.
typedef struct cr_pack_listing {
    const char *root;     // the lower-case path of the pack's top folder, with its slash; often ""
    cr_contents paths;    // each file's path and a NUL; an empty path if it is made or an alias
    bool has_backslashes; // a zip's entries have them, though the paths do not
} cr_pack_listing;

cr_status cr_pack_list(cr_pack *pack, cr_pack_listing *listing, cr_error *error);

// Joins the first `length` bytes of each file, and sets `sizes` to how many each gave. A size is -1
// for a file that cannot be read, which cr_pack_read then explains.
cr_status cr_pack_read_many(cr_pack *pack, const int32_t *files, int32_t count, int32_t length,
                            int32_t *sizes, cr_contents *contents, cr_error *error);

// Decodes PNG files on all cores, and keeps no pixels. `sizes` gets a width and a height for each.
// Both are 0 for a file with any fault, which cr_pack_read_image then explains.
cr_status cr_pack_verify_images(cr_pack *pack, const int32_t *files, int32_t count, int32_t *sizes,
                                cr_error *error);

// The line of a `key` of the value at a JSON `pointer` (RFC 6901). If there is no such key, it is
// the line of the value itself, and if there is no such value, 0.
cr_status cr_pack_find_line(cr_pack *pack, int32_t file, const char *pointer, const char *key,
                            int32_t *line, cr_error *error);

#pragma GCC visibility pop
