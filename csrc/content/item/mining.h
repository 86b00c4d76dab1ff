// How hard each block is to mine and to blow up, and which tools suit it. The state may be one that
// only a save names.
#pragma once

#include "content/item/catalog.h"

// 0 breaks at once, and a negative hardness never.
double block_hardness(const catalog_t *catalog, const registry_t *registry, state_t state);
double block_blast_resistance(const catalog_t *catalog, const registry_t *registry, state_t state);

// Whether the block drops anything when it is mined with the item.
bool tool_harvests(const catalog_t *catalog, const registry_t *registry, item_t tool,
                   state_t state);

// The part of the block that one game tick of mining breaks, for a miner on dry ground.
double mining_rate(const catalog_t *catalog, const registry_t *registry, item_t tool,
                   state_t state);
