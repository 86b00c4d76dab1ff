// Visits, lists and adds a world's block entities: the data of blocks such as chests and signs.
#pragma once

#include "bulk/cells.h"
#include "storage/anvil/block_entities.h"

// `version` is the DataVersion that the entity's contents follow. It is its chunk's, so it may be
// older or newer than DATA_VERSION: see storage/upgrade/contents.h.
typedef bool entity_visitor_t(void *context, block_pos_t at, nbt_t entity, int version,
                              cr_error *error);

bool world_visit_block_entities(world_t *world, const cr_cells *cells, entity_visitor_t *visitor,
                                void *context, cr_error *error);

// Appends an NBT compound with a list of the block entities in the cells.
bool world_list_block_entities(world_t *world, const cr_cells *cells, buffer_t *nbt,
                               cr_error *error);

// block_entities_add for a column of this world. An Alpha world, or one that is edited in place,
// takes them in its own form, and refuses contents that it cannot hold.
bool world_add_block_entities(const world_t *world, block_column_t *column,
                              block_entity_list_t added, cr_error *error);
