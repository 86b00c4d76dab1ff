// A stack of items, and its form as NBT.
//
// A stack is a plain value, so copying a player or a chest copies its items. What Craton does not
// interpret, such as a name or enchantments, is interned in the save's item table and referred to
// by number. So two stacks are alike exactly if their fields are equal.
#pragma once

#include "codec/nbt.h"
#include "content/item/catalog.h"

// All zeros is an empty slot, and every empty slot is all zeros.
typedef struct {
    item_t item;
    state_t state; // the block that a creative player chose, if it is not the item's own; or air
    int32_t count; // a save may hold more than the item's limit
    int32_t damage;
    uint32_t tags; // from 1, in the item table; or 0
} item_stack_t;

// What gives stacks their meaning in one save. Only the world's owner may use it.
typedef struct {
    const catalog_t *catalog;
    registry_t *registry;
    int data_version; // which all stacks' NBT follows: 1.21.1's, or the world's if that is later
    name_map_t tags; // each key is an unknown item's id or nothing, a NUL, and a compound's payload
} item_table_t;

static inline bool stack_is_empty(item_stack_t stack) { return stack.count == 0; }

static inline item_stack_t stack_with_count(item_stack_t stack, int count) {
    stack.count = count;
    return count > 0 ? stack : (item_stack_t){0};
}

static inline item_stack_t stack_of(item_t item, int count) {
    return stack_with_count((item_stack_t){.item = item}, item == ITEM_NONE ? 0 : count);
}

// Whether they could share a slot, if it had room.
static inline bool stacks_are_alike(item_stack_t a, item_stack_t b) {
    return a.item == b.item && a.state == b.state && a.damage == b.damage && a.tags == b.tags;
}

static inline const item_def_t *stack_def(const item_table_t *items, item_stack_t stack) {
    return catalog_item(items->catalog, stack.item);
}

// The block that it places, or air.
static inline state_t stack_block(const item_table_t *items, item_stack_t stack) {
    return stack.state ? stack.state : stack_def(items, stack)->block;
}

// One item for which stack_block gives exactly this state. It is empty for air.
item_stack_t stack_of_state(const item_table_t *items, state_t state);

// The item's full name, which lasts as long as the table. NULL for an empty slot.
const char *stack_name(const item_table_t *items, item_stack_t stack);

// Its components other than damage: a compound, or NBT_END.
nbt_t stack_components(const item_table_t *items, item_stack_t stack);

// Removes up to `count` items, and returns them.
item_stack_t stack_take(item_stack_t *stack, int count);

// Moves up to `count` items into a slot that is empty or alike, as far as it has room. Returns how
// many moved.
int stack_move(const item_table_t *items, item_stack_t *from, item_stack_t *to, int count);

// It is equal in every world that has the same items, whatever their numbers there.
uint64_t stack_hash(const item_table_t *items, item_stack_t stack);

// Reads a compound that follows the table's version, and ignores its `Slot`. One with no id or no
// items is empty. It fails only if memory ran out.
bool stack_read(item_table_t *items, nbt_t compound, item_stack_t *stack, cr_error *error);

// Appends the named tags of a stack that is not empty. The caller begins and ends the compound.
void stack_put(buffer_t *out, const item_table_t *items, item_stack_t stack);

// The same for one block, by its name and its state's, where no item table is loaded.
void stack_put_state_name(buffer_t *out, text_t block, text_t state);
