// Encodes a chunk as the NBT of Minecraft Alpha, which MC-CPP reads too.
#pragma once

#include "storage/store.h"

enum { LAST_MCCPP_ID = 84 };

// Both functions need the store's id table to be loaded (translator_ids).

bool alpha_holds(const store_t *store, state_t state);

// The chunk's block entities must be in Alpha's form (storage/alpha/contents.h).
//
// `old` is the NBT that is stored now, or empty. Its other tags are kept, and so are the numbers of
// each cell that has not changed, with any bits that no state stands for.
bool alpha_encode(const store_t *store, const chunk_snapshot_t *chunk, const buffer_t *old,
                  buffer_t *out, cr_error *error);
