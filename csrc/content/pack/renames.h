// The names that blockstates, models and textures had in other versions: data/renames.yml.
#pragma once

#include "codec/yml.h"

typedef struct {
    yml_file_t file;
    yml_t root;
} renames_t;

bool renames_open(renames_t *renames, const char *assets, cr_error *error);
void renames_close(renames_t *renames);

enum { FORMAT_UNDECLARED = 0 }; // every entry of a table holds for it

// Looks a name up in a table, such as "textures_before_1_13", and returns its current name. A name
// that is not listed for packs of this format is returned unchanged.
path_t renames_apply(const renames_t *renames, const char *table, int format, text_t name);
