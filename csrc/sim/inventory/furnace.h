// How a furnace, a blast furnace or a smoker cooks.
#pragma once

#include "content/item/recipes.h"
#include "content/item/stack.h"

enum { FURNACE_INPUT, FURNACE_FUEL, FURNACE_OUTPUT, FURNACE_SLOTS };

// The times are in game ticks.
typedef struct {
    cooking_t cooking;
    int fuel_left;
    int fuel_total; // only for display, since older versions do not store it
    int progress;
} furnace_t;

// False if the state is not one of the three.
bool furnace_kind_of(const registry_t *registry, state_t state, cooking_t *cooking);

// How long the item would burn in this furnace. 0 if it is not fuel.
int furnace_burn_time(const item_table_t *items, cooking_t cooking, item_stack_t fuel);

// Whether a game tick would change nothing.
bool furnace_is_idle(const item_table_t *items, const furnace_t *furnace,
                     const item_stack_t slots[FURNACE_SLOTS]);

// One game tick. Returns a bit for each slot that has changed.
uint32_t furnace_tick(const item_table_t *items, furnace_t *furnace,
                      item_stack_t slots[FURNACE_SLOTS]);
