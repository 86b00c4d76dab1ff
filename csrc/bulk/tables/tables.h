// Tables of what a save holds besides blocks. craton/tables.h describes each of them. This is the
// folder's one header for outsiders.
//
// scan.c runs a table's reader over the chunks, chunk_reader.c gets their NBT from the files, and
// rows.c gathers the rows and turns them into columns. Each table has a file of its own.
#pragma once

#include "craton/tables.h"
#include "world/world.h"

// The table must be all zeros, and is left so after a failure.
bool table_of_entities(world_t *world, const cr_cells *cells, cr_table *table, cr_error *error);
bool table_of_items(world_t *world, const cr_cells *cells, cr_table *table, cr_error *error);
bool table_of_nested_items(world_t *world, const cr_cells *cells, cr_table *table, cr_error *error);
bool table_of_signs(world_t *world, const cr_cells *cells, cr_table *table, cr_error *error);
bool table_of_points_of_interest(world_t *world, const cr_cells *cells, cr_table *table,
                                 cr_error *error);
bool table_of_structures(world_t *world, const cr_cells *cells, cr_table *table, cr_error *error);
bool table_of_chunks(world_t *world, const cr_cells *cells, cr_table *table, cr_error *error);

// `own` is Craton's player, or NULL.
bool table_of_players(world_t *world, const player_record_t *own, cr_table *table, cr_error *error);

void table_free(cr_table *table);

// Appends nothing if the world has no such chunk.
bool world_read_chunk_nbt(world_t *world, chunk_pos_t chunk, buffer_t *nbt, cr_error *error);

bool world_list_dimensions(const world_t *world, arena_t *arena, name_list_t *names,
                           cr_error *error);
