// The items that a player carries. craton/actions.h numbers the slots.
#pragma once

#include "content/item/stack.h"
#include "craton/actions.h"

// With the cursor and the crafting grid, so that no item is ever outside a slot.
enum { PLAYER_SLOTS = CR_SLOT_RESULT };

typedef struct {
    item_stack_t slots[PLAYER_SLOTS];
} inventory_t;

// Moves as much of the stack as fits into the main slots: onto alike stacks first, even one in the
// off hand, and then into empty slots, from the hotbar on. Returns how many items moved.
int inventory_add(const item_table_t *items, inventory_t *inventory, item_stack_t *stack);

// In all slots.
int64_t inventory_count(const inventory_t *inventory, item_t item);

// Returns the hotbar slot that has the stack of a main slot. If that is not in the hotbar, it
// changes places with the first empty one from the held slot on, or else with the held one.
int inventory_bring_to_hotbar(inventory_t *inventory, int slot, int held_slot);
