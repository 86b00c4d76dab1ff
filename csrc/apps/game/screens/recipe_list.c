#include "apps/game/screens/recipe_list.h"

#include <stdlib.h>

#include "apps/game/ui/name_search.h"
#include "sim/player/advancements.h"

// Removes one item of the set, from the largest stack. ITEM_NONE if there is none.
static item_t take_ingredient(inventory_t *inventory, item_set_t set) {
    item_stack_t *best = NULL;
    for (int slot = 0; slot < PLAYER_SLOTS; slot++) {
        item_stack_t *stack = &inventory->slots[slot];
        const bool is_worn = slot >= CR_SLOT_ARMOUR && slot < CR_SLOT_CURSOR;
        if (is_worn || stack->count <= (best ? best->count : 0)) continue;
        if (item_set_contains(set, stack->item)) best = stack;
    }
    return best ? stack_take(best, 1).item : ITEM_NONE;
}

recipe_plan_t recipe_plan(const player_t *player, const recipe_t *recipe, int turn) {
    recipe_plan_t plan = {0};
    inventory_t left = player->inventory;
    const int shapeless_width = recipe_fits(recipe, 2) ? 2 : GRID_SIDE;
    const int width = recipe->width > 0 ? recipe->width : shapeless_width;
    for (int i = 0; i < recipe->ingredient_count; i++) {
        const item_set_t set = recipe->ingredients[i];
        const int cell = i / width * GRID_SIDE + i % width;
        if (set.count == 0) continue;
        const item_t found = take_ingredient(&left, set);
        plan.items[cell] = found != ITEM_NONE ? found : set.items[turn % set.count];
        plan.is_missing[cell] = found == ITEM_NONE;
        plan.has_choice[cell] = set.count > 1;
        if (found == ITEM_NONE) plan.missing_count++;
        else plan.found_count++;
    }
    return plan;
}

static book_entry_t judge(const simulation_t *simulation, const player_t *player,
                          const recipe_t *recipe, int grid_side) {
    const recipe_plan_t plan = recipe_plan(player, recipe, 0);
    book_entry_t entry = {recipe, RECIPE_FAR, .missing_cells = plan.missing_count};
    if (plan.found_count == 0) return entry;
    entry.status = RECIPE_AT_HAND;
    if (!menu_has_ingredients(simulation, player, recipe)) return entry;
    entry.status = recipe_fits(recipe, grid_side) ? RECIPE_READY : RECIPE_NEEDS_TABLE;
    entry.missing_cells = 0;
    return entry;
}

// The very item that was searched for comes first, even if it cannot be made.
static int compare_entries(const void *a, const void *b) {
    const book_entry_t *first = a;
    const book_entry_t *second = b;
    const int whole = (second->match == MATCH_WHOLE) - (first->match == MATCH_WHOLE);
    if (whole != 0) return whole;
    if (first->status != second->status) return (int)first->status - (int)second->status;
    if (first->is_goal != second->is_goal) return second->is_goal - first->is_goal;
    if (first->match != second->match) return first->match - second->match;
    if (first->status == RECIPE_AT_HAND && first->missing_cells != second->missing_cells)
        return first->missing_cells - second->missing_cells;
    return (first->recipe > second->recipe) - (first->recipe < second->recipe);
}

static item_set_t items_of_next_goal(const simulation_t *simulation, const player_t *player) {
    const int next = advancements_next(simulation, player);
    if (next == NO_INDEX || !is_survival(simulation)) return (item_set_t){0};
    return advancements_all(simulation)->all[next].items;
}

void recipe_list_find(const simulation_t *simulation, const player_t *player, book_query_t query,
                      book_entries_t *entries) {
    const catalog_t *catalog = simulation->items->catalog;
    const search_query_t search = search_query(query.search);
    const item_set_t goal = items_of_next_goal(simulation, player);
    entries->count = 0;
    for (int item = FIRST_NAMED_ITEM; item < catalog->item_count; item++) {
        const recipe_list_t recipes = recipes_for(catalog, (item_t)item);
        const match_t match = search_match(&search, catalog_item(catalog, (item_t)item)->name);
        if (recipes.count == 0 || match == MATCH_NONE) continue;
        book_entry_t best = judge(simulation, player, &recipes.items[0], query.grid_side);
        for (int i = 1; i < recipes.count; i++) {
            const book_entry_t other =
                judge(simulation, player, &recipes.items[i], query.grid_side);
            if (compare_entries(&other, &best) < 0) best = other;
        }
        best.match = (int)match;
        best.is_goal = item_set_contains(goal, (item_t)item);
        if (best.status <= query.worst && !array_push(entries, best)) break;
    }
    if (entries->count > 0)
        qsort(entries->items, (size_t)entries->count, sizeof *entries->items, compare_entries);
}
