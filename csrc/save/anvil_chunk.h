// A chunk as the NBT of Minecraft 1.21.1.
#pragma once

#include "base/nbt.h"
#include "save/store.h"

enum { BLOCK_BITS_AT_LEAST = 4, BIOME_BITS_AT_LEAST = 1 };

#define ANVIL_FULL_STATUS "minecraft:full"

// Lists that other readers insist on. They are written empty unless a foreign tag replaces them.
static const char *const ANVIL_REQUIRED_LISTS[] = {"block_entities", "block_ticks", "fluid_ticks"};

// Appends to `out`, which records a failure. Resets the scratch.
void anvil_encode(const store_t *store, const chunk_snapshot_t *chunk, arena_t *scratch,
                  buffer_t *out);

block_column_t *anvil_decode(const store_t *store, chunk_pos_t chunk, nbt_t root, cr_error *error);
