// The NBT that a column carries without interpreting it, in the layout of Minecraft 1.21.1: block
// entities, ticks that no rule runs, and whatever else another program put in the chunk.
#pragma once

#include "base/nbt.h"
#include "world/column.h"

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

// `items` has the payloads of `count` compounds, each with its world coordinates as x, y and z.
bool block_entities_add(block_column_t *column, const buffer_t *items, int count);

// After an edit, drops the block entities of the cells that now hold another kind of block.
bool block_entities_drop_replaced(block_column_t *column, const block_column_t *before,
                                  const registry_t *registry, extent_t extent);

static inline nbt_t block_entities_of(const block_column_t *column) {
    return nbt_find(foreign_tags_of(column), BLOCK_ENTITIES);
}

// In world coordinates. False if the tag has none.
bool block_entity_position(nbt_t entity, block_pos_t *at);
bool position_from_tags(const nbt_t tags[AXIS_COUNT], block_pos_t *at);

// Between the ids of today and those before 1.11, such as "minecraft:dispenser" and "Trap". An id
// that has no counterpart is given back.
text_t block_entity_new_id(text_t id);
text_t block_entity_old_id(text_t id);

// Appends the payload of a compound, with another value for one of its strings.
void put_with_string(buffer_t *out, nbt_t compound, const char *name, text_t value);
