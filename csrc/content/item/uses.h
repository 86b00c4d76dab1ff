// What the use button does to each block: the table "uses". A use has conditions on the hand and on
// the state, and then changes the block, the items, or both. docs/home.md describes the keys.
#pragma once

#include "content/block/behaviour/behaviour.h"
#include "content/item/catalog.h"
#include "craton/game.h"

typedef enum {
    HAND_ANY, // and nothing in it is spent
    HAND_EMPTY,
    HAND_PUTS, // one of `items`, which the block takes
    HAND_ITEM, // one of `items`, which works on the block
    HAND_TOOL, // likewise, for a `tool`
} use_hand_t;

enum { USE_CERTAIN = 1000 };

typedef struct block_use {
    const struct block_use *next; // to try if the conditions fail

    const block_t *block;
    use_hand_t hand;
    item_set_t items;
    tool_t tool;
    const state_test_t *when; // or NULL
    bool needs_open_top;      // air above, and a click on any face but the bottom

    const block_t *into;    // it keeps the properties that the two blocks share
    state_choice_t set;     // of `into`
    int increase;           // a property of `into`, or NO_INDEX
    int chance;             // of those changes, out of USE_CERTAIN
    int release_game_ticks; // until `powered` is false again; or 0
    bool lights_tnt;

    item_t gives; // into the inventory
    item_t drops;
    int least, most; // of those
    int hunger;
    double saturation;
    cr_event_kind event;
} block_use_t;

typedef struct block_uses {
    const block_use_t **first; // by the index of a defined block
} block_uses_t;

// NULL if it has none. A state that only a save names has none, since changing it would lose data.
static inline const block_use_t *block_first_use(const catalog_t *catalog,
                                                 const registry_t *registry, state_t state) {
    if (state >= registry->defined_state_count) return NULL;
    return catalog->uses->first[registry->block_of[state]];
}

// Sneaking gets past a block's own use, but not past an item's.
static inline bool use_is_blocks_own(const block_use_t *use) { return use->hand <= HAND_PUTS; }
