// What blocks drop.
#pragma once

#include "content/item/catalog.h"

enum { LOOT_LIMIT = 8 };

typedef struct {
    struct {
        item_t item;
        int count;
    } drops[LOOT_LIMIT];
    int count;
} loot_roll_t;

// What one block drops. It does not ask whether the tool harvests it. `random` is the state of
// random_below.
loot_roll_t loot_roll(const catalog_t *catalog, const registry_t *registry, state_t state,
                      item_t tool, uint64_t *random);
