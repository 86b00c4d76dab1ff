// Generating chunks in many processes, for one process to write. A parcel is a block of bytes that
// holds chunks already encoded and compressed, which is most of the cost of a save. It is not a
// storage format: only the release that packed it can read it.
#pragma once

#include "craton/world.h"

#pragma GCC visibility push(default)

// Packs the chunks into a parcel, after generating and lighting any that are missing.
cr_status cr_world_pack_chunks(cr_world *world, const cr_chunk *chunks, int32_t count,
                               cr_bytes *parcel, cr_error *error);

// Stores those of the parcel's chunks that the world lacks, and returns when they are on disk. The
// world must be in Craton's format, and have the same seed, heights, generator and settings as the
// world that packed them.
cr_status cr_world_store_parcel(cr_world *world, const uint8_t *parcel, size_t size,
                                int32_t *stored_count, cr_error *error);

#pragma GCC visibility pop
