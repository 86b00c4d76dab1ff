#include "sim/inventory/inventory.h"

#include <assert.h>

int inventory_add(const item_table_t *items, inventory_t *inventory, item_stack_t *stack) {
    const int before = stack->count;
    item_stack_t *off_hand = &inventory->slots[CR_SLOT_OFF_HAND];
    if (!stack_is_empty(*off_hand)) stack_move(items, stack, off_hand, stack->count);
    for (int slot = 0; slot < CR_MAIN_SLOTS; slot++)
        if (!stack_is_empty(inventory->slots[slot]))
            stack_move(items, stack, &inventory->slots[slot], stack->count);
    for (int slot = 0; slot < CR_MAIN_SLOTS; slot++)
        stack_move(items, stack, &inventory->slots[slot], stack->count);
    return before - stack->count;
}

int64_t inventory_count(const inventory_t *inventory, item_t item) {
    int64_t count = 0;
    for (int slot = 0; slot < PLAYER_SLOTS; slot++)
        if (inventory->slots[slot].item == item) count += inventory->slots[slot].count;
    return count;
}

int inventory_bring_to_hotbar(inventory_t *inventory, int slot, int held_slot) {
    assert(slot >= 0 && slot < CR_MAIN_SLOTS);
    if (slot < CR_HOTBAR_SLOTS) return slot;
    int target = held_slot;
    for (int step = CR_HOTBAR_SLOTS - 1; step >= 0; step--) {
        const int candidate = (held_slot + step) % CR_HOTBAR_SLOTS;
        if (stack_is_empty(inventory->slots[candidate])) target = candidate;
    }
    const item_stack_t displaced = inventory->slots[target];
    inventory->slots[target] = inventory->slots[slot];
    inventory->slots[slot] = displaced;
    return target;
}
