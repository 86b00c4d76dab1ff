// Structures: boxes of blocks that belong to no world. They can be loaded, saved, copied from a
// world and pasted into one.
//
// A structure has its own table of states. Built-in states have the same ids as in a world.
#pragma once

#include "craton/arrays.h"

#pragma GCC visibility push(default)

typedef struct cr_structure cr_structure;

enum { CR_STRUCTURE_SIDE_LIMIT = 65535, CR_STRUCTURE_CELL_LIMIT = 500000000 };

// Creates a structure of air. `size` has three numbers: x, y and z.
cr_status cr_structure_create(const int32_t *size, cr_structure **structure, cr_error *error);

// Reads an .nbt, a .schem or a .schematic, which it tells apart by content.
cr_status cr_structure_load(const char *path, cr_structure **structure, cr_error *error);

// Writes the file atomically, and returns when it is on disk. The name must end in .schem or .nbt.
// It overwrites only a structure or an empty file.
cr_status cr_structure_save(const cr_structure *structure, const char *path, cr_error *error);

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
} cr_structure_info;

cr_status cr_structure_describe(const cr_structure *structure, cr_structure_info *info,
                                cr_error *error);

// Gives the metadata from its file, such as Name and Author, as an uncompressed NBT compound.
cr_status cr_structure_metadata(const cr_structure *structure, cr_bytes *nbt, cr_error *error);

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

// Zero is the default of each field.
typedef struct cr_paste {
    int32_t corner[3]; // the lowest of the box that the turned structure fills
    int32_t rotation;  // in degrees clockwise seen from above: a multiple of 90
    bool skip_air;
} cr_paste;

// Cells under a structure void are left unchanged. Every other cell that is pasted over loses its
// old block entity. A paste that fails changes no block.
cr_status cr_world_paste(cr_world *world, const cr_structure *structure, const cr_paste *paste,
                         cr_error *error);

cr_status cr_world_copy(cr_world *world, const cr_box *box, cr_structure **structure,
                        cr_error *error);

#pragma GCC visibility pop
