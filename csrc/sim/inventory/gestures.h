// What each gesture does to a menu's slots. These work on a copy, and touch no world, so the caller
// can still refuse the result as a whole.
#pragma once

#include "sim/inventory/menu.h"

typedef struct {
    const item_table_t *items;
    menu_view_t view;
    item_stack_t thrown; // what is to leave the menu for the ground
    item_t crafted;      // or ITEM_NONE
} menu_edit_t;

// Whether the menu shows the slot. The cursor is not one of them.
bool slot_is_shown(const menu_view_t *view, int slot);

// The most of such an item that a player may put in a slot that is shown, or in the cursor.
int slot_limit(const item_table_t *items, const menu_view_t *view, int slot, item_stack_t stack);

// The slots may be out of range. A gesture that the rules forbid changes nothing.
void gesture_click(menu_edit_t *edit, int slot, bool is_secondary);
void gesture_quick_move(menu_edit_t *edit, int slot);
void gesture_swap(menu_edit_t *edit, int slot, int other);
void gesture_drop(menu_edit_t *edit, int slot, bool is_one);
void gesture_drag(menu_edit_t *edit, const uint64_t slots[2], bool is_one_each);
void gesture_collect(menu_edit_t *edit);
