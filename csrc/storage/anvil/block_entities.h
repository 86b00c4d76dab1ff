// Reads and edits a column's block entities, which are a list among its foreign tags.
#pragma once

#include "storage/anvil/foreign_tags.h"

// The next three need a column that is not shared. They return false if memory ran out.

// Replaces all the block entities with the payloads of `count` compounds.
bool block_entities_set(block_column_t *column, const buffer_t *payloads, int count);

// Drops the block entities for which the test is true. `at` is in world coordinates.
typedef bool block_entity_test_t(const void *context, block_pos_t at);
bool block_entities_remove_if(block_column_t *column, block_entity_test_t *test,
                              const void *context);

// After an edit, drops the block entities of the cells that now hold another kind of block.
bool block_entities_drop_replaced(block_column_t *column, const block_column_t *before,
                                  const registry_t *registry, extent_t extent);

typedef struct {
    const buffer_t *payloads; // of compounds, each with its world coordinates as x, y and z
    int count;
    int version; // the DataVersion that they follow
} block_entity_list_t;

// Each added block entity replaces any other in its cell. If the versions differ, the older side is
// upgraded, so that the column has one version. The column must not be shared, and must have its
// blocks already. After a failure it is unchanged.
bool block_entities_add(block_column_t *column, const registry_t *registry, extent_t extent,
                        block_entity_list_t added, cr_error *error);

// A column, with the registry and extent needed to name the block at a world position.
typedef struct {
    const block_column_t *column;
    const registry_t *registry;
    extent_t extent;
} placed_column_t;

// The full name of the block entity's block. NULL if it has no position within the world's height.
const char *block_of_entity(placed_column_t placed, nbt_t entity);

// Appends the payloads of a column's block entities, upgraded to `version`, and adds their number
// to `count`. `version` is at least their own, and at least DATA_VERSION.
bool block_entities_put_upgraded(placed_column_t placed, int version, buffer_t *payloads,
                                 int *count, cr_error *error);

// Adds the column_cell_key of each to the map.
bool block_entities_note_cells(nbt_cursor_t entities, map_t *cells);

static inline nbt_t block_entities_of(const block_column_t *column) {
    return nbt_find(foreign_tags_of(column), BLOCK_ENTITIES);
}

// NBT_END if the cell has none.
nbt_t block_entity_at(const block_column_t *column, block_pos_t wanted);

// In world coordinates. False if the tag has none.
bool block_entity_position(nbt_t entity, block_pos_t *at);
bool position_from_tags(const nbt_t tags[AXIS_COUNT], block_pos_t *at);

// A map key that is unique among the cells of one column.
static inline uint64_t column_cell_key(block_pos_t at) {
    return chunk_key((chunk_pos_t){at.y, cell_index(at.x, 0, at.z)});
}
