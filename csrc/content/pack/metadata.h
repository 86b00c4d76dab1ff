// pack.mcmeta: the pack's format, its overlays, and the filter that hides lower packs' files.
#pragma once

#include <regex.h>

#include "content/pack/json.h"

enum { PACK_FORMAT = 34, OVERLAY_LIMIT = 64, FILTER_LIMIT = 64 }; // 34 is Minecraft 1.21.1's

typedef struct {
    regex_t space, path;
} filter_t;

// From an object with the patterns `namespace` and `path`. Free it only if this succeeds.
bool filter_compile(filter_t *filter, const json_file_t *file, const json_object *entry,
                    cr_error *error);
void filter_free(filter_t *filter);
bool filter_matches(const filter_t *filter, const char *space, const char *path);

typedef struct {
    int format; // of those that it declares, the nearest to PACK_FORMAT; 0 if there are none
    int format_read_as; // for overlays: the same, but PACK_FORMAT for an older pack with no range
    const char *overlays[OVERLAY_LIMIT]; // the folders that apply, later ones winning
    int overlay_count;
    filter_t *filters;
    int filter_count;
} metadata_t;

// A missing file leaves the metadata empty. A broken one is reported, and whatever was read before
// the error is kept.
bool metadata_read(metadata_t *metadata, pack_source_t *source, const char *top, cr_error *error);
void metadata_free(metadata_t *metadata);

// `path` is below the namespace's folder: "textures/block/stone.png".
bool metadata_hides(const metadata_t *metadata, const char *space, const char *path);
