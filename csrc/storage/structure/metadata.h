// A structure file's metadata: an offset, a name, an author, and tags that only some tool knows. It
// is kept in the form of a version 2 .schem, whichever format it came from.
#pragma once

#include "chunk/coordinates.h"
#include "codec/nbt.h"

typedef struct {
    block_pos_t offset; // of the lowest corner, in the world that it was copied from
    buffer_t tags;      // of the Metadata compound, one after another
    buffer_t extra;     // the root's tags that no format defines, likewise
} structure_metadata_t;

void structure_metadata_free(structure_metadata_t *metadata);

// From the root of a .schem of this version, an .nbt or a .schematic.
bool structure_metadata_read_schem(structure_metadata_t *metadata, nbt_t root, int version,
                                   cr_error *error);
bool structure_metadata_read_nbt(structure_metadata_t *metadata, nbt_t root, cr_error *error);
bool structure_metadata_read_schematic(structure_metadata_t *metadata, nbt_t root, cr_error *error);

// `corner` is the lowest of the file's regions.
bool structure_metadata_read_litematic(structure_metadata_t *metadata, nbt_t root,
                                       block_pos_t corner, cr_error *error);

// The lowest corner, from the point that other programs paste at.
block_pos_t structure_metadata_corner(const structure_metadata_t *metadata);

text_t structure_metadata_name(const structure_metadata_t *metadata, text_t fallback);

// What Litematica shows of a file without reading its regions.
typedef struct {
    block_pos_t size;
    int region_count;
    int64_t volume;
    int64_t block_count;
} litematic_totals_t;

// These append tags of the root.
void structure_metadata_put_schem(const structure_metadata_t *metadata, int version, buffer_t *out);
void structure_metadata_put_litematic(const structure_metadata_t *metadata, text_t default_name,
                                      litematic_totals_t totals, buffer_t *out);
void structure_metadata_put_nbt(const structure_metadata_t *metadata, buffer_t *out);

// Appends `tags` as a compound of this name.
void structure_metadata_put_tags(const structure_metadata_t *metadata, const char *name,
                                 buffer_t *out);
