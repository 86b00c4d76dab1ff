// Generating in many processes for one writer. A parcel holds chunks that are already encoded and
// compressed, which is most of the cost of a save. It is for carrying, not keeping: only the
// release that packed it stores it.
#pragma once

#include "craton/world.h"

#pragma GCC visibility push(default)

// Generates and lights those of the chunks that are missing.
cr_status cr_world_pack_chunks(cr_world *world, const cr_chunk *chunks, int32_t count,
                               cr_bytes *parcel, cr_error *error);

// Stores the chunks that the world lacks, and returns when they are durable. The world must be
// Craton's own, with the seed, heights, generator and settings of the one that packed them.
cr_status cr_world_store_parcel(cr_world *world, const uint8_t *parcel, size_t size,
                                int32_t *stored_count, cr_error *error);

#pragma GCC visibility pop
