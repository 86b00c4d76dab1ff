// What a grid makes, and how the recipe book finds ingredients among a player's items.
#pragma once

#include "sim/inventory/menu.h"

bool is_shulker_box(const item_table_t *items, item_t item);

// What the cells that the menu shows would make: a recipe's result, or a repaired tool.
item_stack_t crafting_result(const item_table_t *items, const menu_view_t *view);

// These take ingredients from the main slots and the grid. Plain stacks are used before named,
// enchanted or worn ones, and one that holds other items never is. Where they return false, they
// have changed nothing.

bool crafting_has_ingredients(const item_table_t *items, const inventory_t *inventory,
                              const recipe_t *recipe);

// Lays out one set of ingredients, or one more than the grid has, or as many as fit.
bool crafting_fill_grid(const item_table_t *items, menu_view_t *view, item_t result,
                        bool fills_all);

// Makes at least `count`, with recipes that fit a grid of this side, if there is room for them.
bool crafting_make(const item_table_t *items, inventory_t *inventory, item_t result, int count,
                   int side);
