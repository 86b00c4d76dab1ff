// Structures: boxes of blocks that belong to no world. They can be loaded, saved, copied from a
// world and pasted into one.
//
// A structure has its own table of states. Built-in states have the same ids as in a world.
#pragma once

#include "craton/tables.h"

#pragma GCC visibility push(default)

typedef struct cr_structure cr_structure;

enum { CR_STRUCTURE_SIDE_LIMIT = 65535, CR_STRUCTURE_CELL_LIMIT = 500000000 };

// Creates a structure of air. `size` has three numbers: x, y and z.
cr_status cr_structure_create(const int32_t *size, cr_structure **structure, cr_error *error);

// Reads an .nbt, a .schem, a .schematic or a .litematic, which it tells apart by content.
cr_status cr_structure_load(const char *path, cr_structure **structure, cr_error *error);

// Writes the file atomically, and returns when it is on disk. The name must end in .schem, .nbt or
// .litematic. It overwrites only a structure or an empty file.
cr_status cr_structure_save(const cr_structure *structure, const char *path, cr_error *error);

// What a file or a world has no place for.
typedef struct cr_left_out {
    int32_t entities;
    int32_t biomes; // how many different ones
    int32_t ticks;
} cr_left_out;

// The same, and reports that. `schem_version` is 2 or 3, or 0 for 2. `left_out` may be NULL.
cr_status cr_structure_save_as(const cr_structure *structure, const char *path,
                               int32_t schem_version, cr_left_out *left_out, cr_error *error);

void cr_structure_destroy(cr_structure *structure);

typedef struct cr_structure_info {
    int32_t size[3];
    cr_state *blocks; // indexed [x][y][z]; they may be changed, and last as long as the structure
    int32_t state_count;
    int32_t block_entity_count;

    // What was in its file but was not loaded.
    int32_t dropped_entities;
    int32_t dropped_block_entities;
    int32_t dropped_biomes;
    int32_t dropped_palettes;

    int32_t offset[3]; // where its lowest corner was in the world that its file was made from

    int32_t entity_count; // with their passengers
    int32_t region_count;
    bool has_biomes;
    int32_t dropped_blocks; // those that another region's block lay over
    int32_t dropped_ticks;
} cr_structure_info;

cr_status cr_structure_describe(const cr_structure *structure, cr_structure_info *info,
                                cr_error *error);

// Gives the metadata from its file, such as Name and Author, as an uncompressed NBT compound.
cr_status cr_structure_metadata(const cr_structure *structure, cr_bytes *nbt, cr_error *error);

// Gives uncompressed NBT: a compound with the list "block_entities". Here and in the table, every
// position counts from the structure's lowest corner.
cr_status cr_structure_block_entities(const cr_structure *structure, cr_bytes *nbt,
                                      cr_error *error);

// id, x, y, z, nbt, as from cr_world_entities. Passengers have rows too.
cr_status cr_structure_entities(const cr_structure *structure, cr_table *table, cr_error *error);

// A named box, as a .litematic has them.
typedef struct cr_structure_region {
    const char *name; // it lasts as long as the structure
    cr_box box;       // within the structure
} cr_structure_region;

cr_status cr_structure_describe_region(const cr_structure *structure, int32_t index,
                                       cr_structure_region *region, cr_error *error);

// Fills an id for each cell, indexed [x][y][z]. It fails if the structure has no biomes.
cr_status cr_structure_read_biomes(const cr_structure *structure, cr_biome *ids, cr_error *error);

// The name for one of the structure's own ids, or NULL past the last.
const char *cr_structure_biome_name(const cr_structure *structure, cr_biome biome);

// As the cr_state functions of the same names, for the structure's table.
cr_status cr_structure_parse_state(const cr_structure *structure, const char *text, cr_state *state,
                                   cr_error *error);
cr_status cr_structure_declare_state(const cr_structure *structure, const char *text,
                                     cr_state *state, cr_error *error);
cr_status cr_structure_declare_state_as_of(const cr_structure *structure, const char *text,
                                           int32_t data_version, cr_state *state, cr_error *error);
cr_status cr_structure_select_states(const cr_structure *structure, const cr_selection *selection,
                                     bool *selected, cr_error *error);
cr_status cr_structure_defined_state_names(const cr_structure *structure, cr_bytes *names,
                                           cr_error *error);
cr_status cr_structure_describe_state(const cr_structure *structure, cr_state state,
                                      cr_state_info *info, cr_error *error);

// The coordinate that is reversed. So CR_MIRROR_X exchanges east and west.
typedef enum cr_mirror { CR_MIRROR_NONE, CR_MIRROR_X, CR_MIRROR_Z } cr_mirror;

// Zero is the default of each field.
typedef struct cr_paste {
    int32_t corner[3]; // the lowest of the box that the turned structure fills
    int32_t rotation;  // in degrees clockwise seen from above: a multiple of 90
    bool skip_air;
    cr_mirror mirror; // which comes before the rotation
    bool skip_entities;
    bool skip_biomes;
    cr_left_out *left_out; // is filled in, unless it is NULL
} cr_paste;

// Cells under a structure void are left unchanged. Every other cell that is pasted over loses its
// old block entity. Entities are added, with new UUIDs, but one of the same kind at the very same
// position is replaced. A paste that fails changes nothing.
cr_status cr_world_paste(cr_world *world, const cr_structure *structure, const cr_paste *paste,
                         cr_error *error);

// Copies the blocks, block entities, pending ticks, entities and biomes.
cr_status cr_world_copy(cr_world *world, const cr_box *box, cr_structure **structure,
                        cr_error *error);

typedef struct cr_copy {
    bool skip_entities;
    bool skip_biomes;
} cr_copy;

cr_status cr_world_copy_with(cr_world *world, const cr_box *box, const cr_copy *options,
                             cr_structure **structure, cr_error *error);

#pragma GCC visibility pop
