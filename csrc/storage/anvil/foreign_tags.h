// The NBT that a column carries without interpreting it: block entities, ticks that the simulation
// does not run, and whatever else another program put in the chunk. The lists have their names from
// Minecraft 1.21.1. Their contents follow the column's tags_version, and are upgraded only when
// they are written, or when newer data is added.
#pragma once

#include "chunk/column.h"
#include "codec/nbt.h"

#define BLOCK_ENTITIES "block_entities"
#define BLOCK_TICKS "block_ticks"
#define FLUID_TICKS "fluid_ticks"
#define OLD_TICKS "TileTicks"

static inline bool is_tick_list(text_t name) {
    return text_equals(name, BLOCK_TICKS) || text_equals(name, FLUID_TICKS);
}

// A compound, or NBT_END. It is valid until the column's tags change.
nbt_t foreign_tags_of(const block_column_t *column);

// The next four need a column that is not shared. They return false if memory ran out.

// `tags` holds named tags, one after another. This frees it.
bool foreign_tags_set(block_column_t *column, buffer_t *tags);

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

// In world coordinates. False if the tag has none.
bool block_entity_position(nbt_t entity, block_pos_t *at);
bool position_from_tags(const nbt_t tags[AXIS_COUNT], block_pos_t *at);

// A map key that is unique among the cells of one column.
static inline uint64_t column_cell_key(block_pos_t at) {
    return chunk_key((chunk_pos_t){at.y, cell_index(at.x, 0, at.z)});
}

// Translate between today's ids and those before 1.11, such as "minecraft:dispenser" and "Trap". An
// id with no counterpart is returned as it is.
text_t block_entity_new_id(text_t id);
text_t block_entity_old_id(text_t id);

// Appends the payload of a compound, with another value for one of its strings.
void put_with_string(buffer_t *out, nbt_t compound, const char *name, text_t value);
