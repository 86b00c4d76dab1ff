// Converts between a column's pending ticks and Minecraft's lists of them. Ticks that the
// simulation does not run, such as a repeater's, stay in the column's foreign tags.
#pragma once

#include "storage/store.h"

// Moves the ticks that the simulation runs from a new column's foreign tags into its pending ticks.
// False if memory ran out.
bool stored_ticks_adopt(block_column_t *column, const registry_t *registry, extent_t extent);

// Appends block_ticks and fluid_ticks, with the column's own and its foreign ones.
void stored_ticks_put(buffer_t *out, const store_t *store, const chunk_snapshot_t *chunk);

// Appends an Alpha chunk's TileTicks, if it has any. `ids` are its blocks' numbers. `old` is the
// list that is stored now, and `old_blocks` the column decoded from that chunk. For a new chunk
// they are NBT_END and NULL.
void stored_ticks_put_numbered(buffer_t *out, const store_t *store, const chunk_snapshot_t *chunk,
                               const uint8_t ids[OLD_CHUNK_CELLS], nbt_t old,
                               const block_column_t *old_blocks);
