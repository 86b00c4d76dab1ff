// A column as one NBT document that reads back exactly: the chunk as a save would hold it, without
// light, and with its entities and its tags in their own version. Recordings, snapshots and the
// journal of a save use it.
#pragma once

#include "storage/anvil/entities.h"
#include "storage/anvil/stored_chunk.h"
#include "storage/store.h"

// Appends it, and resets the scratch. A chunk with no blocks has only its position. `entities` may
// be NULL, for those that the column holds, if any.
bool whole_chunk_put(buffer_t *nbt, const store_t *layout, const chunk_snapshot_t *chunk,
                     const entity_list_t *entities, arena_t *scratch, cr_error *error);

// Sets `*column` to a new column, unless `column` is NULL. It also reads a plain Anvil chunk.
bool whole_chunk_read(const buffer_t *nbt, extent_t extent, translator_t *translator,
                      chunk_pos_t *chunk, block_column_t **column, cr_error *error);

// In blocks, biomes, pending ticks, tags and the entities that they hold. NULL equals only itself.
bool columns_are_equal(const block_column_t *a, const block_column_t *b);
