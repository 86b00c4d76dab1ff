// One resource pack: its files, indexed by kind and by resource name. A file with a name from an
// older Minecraft is indexed under the current name.
#pragma once

#include "content/pack/metadata.h"
#include "content/pack/renames.h"

typedef enum {
    RESOURCE_DEFINITION, // a block's YAML
    RESOURCE_BLOCKSTATE,
    RESOURCE_MODEL,
    RESOURCE_TEXTURE,
    RESOURCE_ANIMATION, // a texture's .mcmeta
    RESOURCE_KIND_COUNT,
} resource_kind_t;

enum { RESOURCE_NAME_SIZE = 256 };

// With its namespace, in lower case: "minecraft:block/stone".
typedef struct {
    char text[RESOURCE_NAME_SIZE];
} resource_name_t;

// Adds the default namespace and tidies the path, but renames nothing.
bool resource_name_parse(const char *written, resource_name_t *name, cr_error *error);

typedef struct {
    pack_source_t source;
    metadata_t metadata;
    const char *top;                         // the key of the wrapper folder, with its slash, or ""
    bool is_legacy;                          // laid out and named as before 1.13
    name_map_t by_name[RESOURCE_KIND_COUNT]; // to the source's files
} pack_t;

// A folder, a zip or a blocks.mccpp file. Close it even if this fails.
bool pack_open(pack_t *pack, const char *location, const renames_t *renames, findings_t *findings,
               cr_error *error);
bool pack_open_built_in(pack_t *pack, const char *location, findings_t *findings, cr_error *error);
void pack_close(pack_t *pack);

// The two steps of pack_open, for a tool that also reads other layouts. pack_index fails with
// CR_NOT_FOUND if the files are not laid out as a pack.
bool pack_list(pack_t *pack, const char *location, findings_t *findings, cr_error *error);
bool pack_index(pack_t *pack, const renames_t *renames, cr_error *error);

// Searches for a file that is not a resource, by its key below the pack's top. An overlay's file
// wins. MAP_ABSENT if there is none.
int pack_find_file(const pack_t *pack, const char *key);

// What one of a pack's files is.
typedef struct {
    const char *key; // below the pack's top, or an overlay's; NULL if it lies outside the pack
    int overlay;     // counted from 1 among those that apply, or 0
    bool is_resource;
    bool is_shadowed; // another of the pack's files has its name, and is the one that is used
    resource_kind_t kind;
    resource_name_t name;
} pack_entry_t;

pack_entry_t pack_identify(const pack_t *pack, const renames_t *renames, int file);

// Whether data/<namespace>/<name>.yml is one of the tables that content/item/ reads.
bool is_catalog_table(text_t name);

// Before 1.13, a blockstate named its models relative to models/block/. This returns the full name,
// which it writes to `storage` if it differs.
const char *pack_full_model_name(const pack_t *pack, const char *written, path_t *storage);

// Turns a reference in one of the pack's files into a full, current resource name.
bool pack_resolve(const pack_t *pack, const renames_t *renames, resource_kind_t kind,
                  const char *written, resource_name_t *name, cr_error *error);

// The name in 1.21.1 of what any version since 1.13 calls `name`. False if it is the same.
bool resource_renamed(const renames_t *renames, resource_kind_t kind, const char *name,
                      resource_name_t *renamed);

// The same, but only for the version that the pack declares.
bool pack_renamed(const pack_t *pack, const renames_t *renames, resource_kind_t kind,
                  const char *name, resource_name_t *renamed);

// Whether the pack's filter hides a lower pack's file.
bool pack_hides(const pack_t *pack, resource_kind_t kind, const char *name);
