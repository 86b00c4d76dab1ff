// What the readers of .nbt and .schem share: names and block entities follow the file's
// DataVersion, which may be from before 1.13.
#pragma once

#include "storage/ids/id_table.h"
#include "storage/ids/old_states.h"
#include "storage/structure/structure.h"
#include "storage/upgrade/names.h"

typedef struct {
    structure_t *structure;
    const upgrades_t *upgrades;
    int data_version;

    // Before 1.13 only.
    id_table_t *old_ids;
    old_states_t old_states;
} structure_reader_t;

// `fallback` is the version of a file that gives none. A reader that has been opened must be
// closed, and must not move.
bool structure_reader_open(structure_reader_t *reader, nbt_t root, int fallback, cr_error *error);
void structure_reader_close(structure_reader_t *reader);

bool structure_reader_resolve(const structure_reader_t *reader, const state_name_t *name,
                              state_t *state, cr_error *error);
bool structure_reader_add_block_entity(const structure_reader_t *reader, block_pos_t at, text_t id,
                                       nbt_t tags, cr_error *error);

// Once the cells are read. Before 1.13, works out what follows from each block's neighbours.
bool structure_reader_finish(const structure_reader_t *reader, cr_error *error);

// Those last two steps for a file from before 1.13, whatever its format.
void structure_refine_old_block(structure_t *structure, const id_table_t *ids, block_pos_t at,
                                nbt_t block_entity);
bool structure_join_old_blocks(structure_t *structure, const id_table_t *ids, cr_error *error);
