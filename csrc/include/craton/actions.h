// A player's slots, and what a player can do with them.
#pragma once

#include "craton/core.h"

// One numbering serves for every menu.
enum {
    CR_HOTBAR_SLOTS = 9, // the first of the main slots
    CR_MAIN_SLOTS = 36,  // from 0
    CR_SLOT_ARMOUR = 36, // four: the feet, legs, chest and head
    CR_SLOT_OFF_HAND = 40,
    CR_SLOT_CURSOR = 41,    // the stack that is being moved
    CR_SLOT_GRID = 42,      // nine, in rows of three. A 2 x 2 grid is the top left of them
    CR_SLOT_RESULT = 51,    // what the grid would make
    CR_SLOT_CONTAINER = 52, // up to 54 of a chest's; or a furnace's input, fuel and output
    CR_SLOT_LIMIT = 106,
};

// What a player has open. Without a block's menu, it is their own inventory with its 2 x 2 grid.
typedef enum cr_menu_kind {
    CR_MENU_INVENTORY,
    CR_MENU_CRAFTING_TABLE,
    CR_MENU_CHEST, // or anything else that only stores items
    CR_MENU_FURNACE,
    CR_MENU_SIGN,
} cr_menu_kind;

// Each has the effect of the same gesture in the game. One that the rules forbid does nothing.
typedef enum cr_action_kind {
    CR_ACTION_NONE,
    CR_ACTION_CLICK,      // on `slot`: picks up, puts down or swaps. Secondary: half, or one
    CR_ACTION_QUICK_MOVE, // shift-click on `slot`
    CR_ACTION_SWAP,       // `slot` with the slot numbered `amount`, in the hotbar or the off hand
    CR_ACTION_DROP,       // throws the stack in `slot`. Secondary: one of it
    CR_ACTION_DRAG,       // shares the cursor's stack among `slots`. Secondary: one each
    CR_ACTION_COLLECT,    // double click: gathers more of the cursor's item
    CR_ACTION_CLOSE,      // the menu. The grid and the cursor go back to the inventory
    CR_ACTION_FILL_GRID,  // with the ingredients of the item `text`. Secondary: as many as fit
    CR_ACTION_CRAFT,      // at least `amount` of the item `text`, or none, as from the recipe book
    CR_ACTION_CREATE, // in creative: `slot` gets `amount` of the item `text`, or is emptied by 0
    CR_ACTION_WRITE,  // the lines of `text` on the open sign, and closes it
    CR_ACTION_KINDS,
} cr_action_kind;

enum { CR_ACTION_TEXT_LIMIT = 4096 }; // in bytes

typedef struct cr_action {
    cr_action_kind kind;
    int32_t slot;
    int32_t amount;
    bool is_secondary;
    uint64_t slots[2]; // a bit for each slot, from the lowest bit of the first word
    const char *text;  // UTF-8, or NULL
} cr_action;
