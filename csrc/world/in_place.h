// What may be changed in a world that is edited in place. Each chunk keeps its own DataVersion, and
// nothing is generated. So the chunk must be there, be finished and be of 1.18 or later, and its
// version must have whatever is put in. In any other world, all these checks pass.
#pragma once

#include "world/world.h"

// The chunk must be resident.
bool in_place_check_chunk(const world_t *world, chunk_pos_t chunk, cr_error *error);

// The same, and that the chunk's version has the state.
bool in_place_check_block(const world_t *world, block_pos_t at, state_t state, cr_error *error);

// Checks the blocks and biomes that an edit has put into a chunk.
bool in_place_check_changes(const world_t *world, chunk_pos_t chunk, const block_column_t *before,
                            const block_column_t *after, cr_error *error);
