// A chunk as the NBT of Minecraft 1.21.1.
#pragma once

#include "base/nbt.h"
#include "save/store.h"

// Appends to `out`, which records a failure. Resets the scratch. Gives the DataVersion that the
// chunk was written in.
int anvil_encode(const store_t *store, const chunk_snapshot_t *chunk, arena_t *scratch,
                 buffer_t *out);
