// A chunk inside a recording or a snapshot: the NBT that a save would hold, without light.
#pragma once

#include "storage/anvil/stored_chunk.h"
#include "world/world.h"

// Appends it, and resets the scratch. A chunk that is missing has only its position.
bool record_put_chunk(buffer_t *nbt, const world_t *world, chunk_pos_t chunk,
                      const block_column_t *column, arena_t *scratch, cr_error *error);

// In blocks, biomes, pending ticks, tags and the entities that they hold. NULL equals only itself.
bool columns_are_equal(const block_column_t *a, const block_column_t *b);

// Sets `*column` to a new column, unless `column` is NULL.
bool record_read_chunk(const buffer_t *nbt, const world_t *world, translator_t *translator,
                       chunk_pos_t *chunk, block_column_t **column, cr_error *error);
