// Moves compressed chunks from the process that generated them to the one that stores them. The
// public API calls the packed bytes a parcel.
#pragma once

#include "world/world.h"

// Generates, lights and compresses the chunks into `packed`, which must be empty.
bool world_pack_chunks(world_t *world, const chunk_pos_t *chunks, int count, buffer_t *packed,
                       cr_error *error);

// Writes those of the chunks that the world lacks to its store, without decoding them.
bool world_store_packed_chunks(world_t *world, const uint8_t *packed, size_t size,
                               int *stored_count, cr_error *error);
