// The NBT that a column carries without interpreting it: block entities, ticks that no rule runs,
// and whatever else another program put in the chunk. The lists have the names of Minecraft 1.21.1.
// What is in them follows the column's tags_version, and is upgraded only when it is written, or
// when newer data joins it.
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

// A compound, or nothing. It lasts until the column's tags change.
nbt_t foreign_tags_of(const block_column_t *column);

// These need a column that is safe to write. False means that memory ran out.

// `tags` has named tags, one after another, and is used up.
bool foreign_tags_set(block_column_t *column, buffer_t *tags);

// Replaces them all with the payloads of `count` compounds.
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

// Each takes the place of any that its cell had. Unless they follow the column's version, they or
// else the column's own are upgraded, so that all follow one. The column must be safe to write, and
// have its blocks already; after a failure it is unchanged.
bool block_entities_add(block_column_t *column, const registry_t *registry, extent_t extent,
                        block_entity_list_t added, cr_error *error);

// A column, with what it takes to name the block at a place in the world.
typedef struct {
    const block_column_t *column;
    const registry_t *registry;
    extent_t extent;
} placed_column_t;

// The full name of the block that it stands in. NULL if it has no place within the world's height.
const char *block_of_entity(placed_column_t placed, nbt_t entity);

// Appends the payloads of a column's block entities as of a version, which is at least their own
// and DATA_VERSION, and adds their number to `count`.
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

// Tells a cell from the others of its column.
static inline uint64_t column_cell_key(block_pos_t at) {
    return chunk_key((chunk_pos_t){at.y, cell_index(at.x, 0, at.z)});
}

// Between the ids of today and those before 1.11, such as "minecraft:dispenser" and "Trap". An id
// that has no counterpart is given back.
text_t block_entity_new_id(text_t id);
text_t block_entity_old_id(text_t id);

// Appends the payload of a compound, with another value for one of its strings.
void put_with_string(buffer_t *out, nbt_t compound, const char *name, text_t value);
