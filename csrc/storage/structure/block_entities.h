// A structure's block entities.
#pragma once

#include "storage/structure/structure.h"

// Upgrades and keeps the tags, but for those that say where and what it is, once its cell has its
// block. One with no id, no block, or a cell that already has one is counted as dropped.
bool structure_add_block_entity(structure_t *structure, block_pos_t at, stored_tags_t stored,
                                cr_error *error);

static inline bool structure_block_entity_stands(const structure_t *structure,
                                                 const structure_block_entity_t *entity) {
    return structure_has_block(structure, entity->at, entity->block);
}

// The one that stands in the cell with this index, or NULL.
const structure_block_entity_t *structure_block_entity_at(const structure_t *structure, int cell);

// The form in which something is taken out of a structure.
typedef struct {
    int version; // its own DataVersion, or a later one
    placement_t placement;
} output_form_t;

// Appends the payload of its compound, with no position. Nothing is appended if that version has no
// such block entity.
bool structure_put_block_entity(const structure_t *structure,
                                const structure_block_entity_t *entity, output_form_t form,
                                buffer_t *out, cr_error *error);

typedef struct {
    buffer_t payloads;
    int count;
} compound_list_t;

// The same with x, y and z, as a chunk has it.
bool structure_list_block_entity(const structure_t *structure,
                                 const structure_block_entity_t *entity, block_pos_t at,
                                 output_form_t form, compound_list_t *list, cr_error *error);
