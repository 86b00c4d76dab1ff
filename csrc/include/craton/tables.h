// What a save holds besides blocks, as tables: entities, items, signs, players and so on.
//
// These calls read the files in parallel, and show unsaved edits. They decode no stored blocks and
// generate nothing. Ids are those of Minecraft 1.21.1, whichever version wrote the data.
#pragma once

#include "craton/arrays.h"
#include "craton/storage.h"

#pragma GCC visibility push(default)

typedef enum cr_column_type {
    CR_COLUMN_INT32,
    CR_COLUMN_INT64,
    CR_COLUMN_DOUBLE,
    CR_COLUMN_TEXT, // int32_t indices into the table's `texts`
    CR_COLUMN_NBT,  // int64_t offsets into the table's `nbt`
} cr_column_type;

typedef struct cr_column {
    const char *name;
    cr_column_type type;
    void *values; // one for each row
} cr_column;

enum { CR_COLUMN_LIMIT = 12 };

// Rows come chunk by chunk, in the order of cr_world_chunks, and within a chunk as it lists them.
typedef struct cr_table {
    int64_t row_count;
    int32_t column_count;
    cr_column columns[CR_COLUMN_LIMIT];

    int32_t text_count;
    const char **texts; // valid UTF-8; they point into `text_data`, and follow each other there
    cr_bytes text_data;

    // At each offset is the payload of a compound, as it is stored: named tags, and then an end
    // tag.
    cr_bytes nbt;
} cr_table;

// Accepts a table that is all zeros, as it is after a failure.
void cr_table_free(cr_table *table);

// The next six cover the world's chunks that hold any of the cells. A row with a position must lie
// in one of the cells. Cells that reach the top or the bottom of the world also take in what lies
// beyond it.

// id, x, y, z, nbt. Passengers and mounts have rows too. A missing position is NaN.
cr_status cr_world_entities(cr_world *world, const cr_cells *cells, cr_table *table,
                            cr_error *error);

// x, y, z, holder, slot, id, count, nbt: the stacks in block entities. With `nested`, each is
// followed by those inside it, and a column `depth` counts the stacks around each.
cr_status cr_world_items(cr_world *world, const cr_cells *cells, bool nested, cr_table *table,
                         cr_error *error);

// x, y, z, front, back. Each side is four lines of plain text, with "\n" between them.
cr_status cr_world_signs(cr_world *world, const cr_cells *cells, cr_table *table, cr_error *error);

// id, x, y, z, free_tickets.
cr_status cr_world_points_of_interest(cr_world *world, const cr_cells *cells, cr_table *table,
                                      cr_error *error);

// id, cx, cz, x0, y0, z0, x1, y1, z1, nbt: each generated structure that starts in one of the
// chunks, with the box around its pieces. The upper bounds are exclusive.
cr_status cr_world_structure_starts(cr_world *world, const cr_cells *cells, cr_table *table,
                                    cr_error *error);

// cx, cz, data_version, inhabited_time, last_update, built_on. The last is 1 if the chunk may hold
// work that the inhabited time has missed: it was edited in a Craton world, or is older than 1.6.
cr_status cr_world_chunk_info(cr_world *world, const cr_cells *cells, cr_table *table,
                              cr_error *error);

// uuid, name, dimension, x, y, z, nbt: each player of the save once, in whichever dimension.
cr_status cr_world_players(cr_world *world, cr_table *table, cr_error *error);

// The chunk's uncompressed NBT as it is stored, or, if it has unsaved edits, in Craton's format.
// It is empty if the world has no such chunk.
cr_status cr_world_chunk_nbt(cr_world *world, const cr_chunk *chunk, cr_bytes *nbt,
                             cr_error *error);

// Visits the names of the save's dimensions, as cr_list_dimensions does.
cr_status cr_world_dimensions(cr_world *world, cr_name_visitor visit, void *context,
                              cr_error *error);

#pragma GCC visibility pop
