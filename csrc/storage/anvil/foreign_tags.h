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

// Replaces the tags of a column that is not shared. `tags` holds named tags, one after another, and
// is freed. False if memory ran out.
bool foreign_tags_set(block_column_t *column, buffer_t *tags);
