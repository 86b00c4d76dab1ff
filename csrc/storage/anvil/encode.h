// Encodes a chunk as the NBT of Minecraft 1.21.1, or of the first later version that has everything
// in it.
#pragma once

#include "codec/nbt.h"
#include "storage/store.h"

// Appends to `out`, and resets `scratch`. Returns the chunk's DataVersion, or 0 on failure. It uses
// only the store's registry and extent.
int anvil_encode(const store_t *store, const chunk_snapshot_t *chunk, arena_t *scratch,
                 buffer_t *out, cr_error *error);
