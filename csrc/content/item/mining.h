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

// Rates such as 1/15 are rounded, so a block breaks when their sum reaches a little less than 1.
#define MINING_COMPLETE (1 - 1e-9)

// The rate of a miner who is off the ground, or whose eyes are in water, or both.
static inline double mining_rate_hindered(double rate, bool is_airborne, bool is_underwater) {
    return rate / (is_airborne ? 5 : 1) / (is_underwater ? 5 : 1);
}

typedef struct {
    double hardness;
    double resistance;
    tool_t tool;                      // the kind that mines it at the item's own speed
    int tier;                         // the least that harvests it; with 0 a hand does
    double sword_speed, shears_speed; // 0 if those do not suit it
} block_mining_t;

const block_mining_t *block_mining(const catalog_t *catalog, const registry_t *registry,
                                   state_t state);
