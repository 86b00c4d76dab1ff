// A chunk as the NBT of Minecraft 1.21.1, or of the first later version that has all that it holds.
#pragma once

#include "codec/nbt.h"
#include "storage/store.h"

// Appends to `out`, and resets the scratch. Gives the DataVersion that the chunk was written in, or
// 0 on failure. Of the store, it needs only the registry and the extent.
int anvil_encode(const store_t *store, const chunk_snapshot_t *chunk, arena_t *scratch,
                 buffer_t *out, cr_error *error);
