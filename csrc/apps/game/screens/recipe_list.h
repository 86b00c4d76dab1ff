// Which recipes the recipe book lists, in what order, and what a player lacks for each.
#pragma once

#include "sim/inventory/menu.h"

// In the order in which they are listed.
typedef enum {
    RECIPE_READY,
    RECIPE_NEEDS_TABLE, // the player has the ingredients
    RECIPE_AT_HAND,     // they have some
    RECIPE_FAR,
} recipe_status_t;

// An item, by the recipe for it that the player is nearest to.
typedef struct {
    const recipe_t *recipe;
    recipe_status_t status;
    int match; // a match_t
    int missing_cells;
    bool is_goal; // of the next advancement
} book_entry_t;

typedef ARRAY_OF(book_entry_t) book_entries_t;

typedef struct {
    const char *search;
    recipe_status_t worst; // that is listed
    int grid_side;
} book_query_t;

// If memory runs out, the list is shorter.
void recipe_list_find(const simulation_t *simulation, const player_t *player, book_query_t query,
                      book_entries_t *entries);

// A recipe laid out in the grid.
typedef struct {
    item_t items[GRID_CELLS]; // in rows of GRID_SIDE
    bool is_missing[GRID_CELLS];
    bool has_choice[GRID_CELLS]; // other items would do there
    int missing_count, found_count;
} recipe_plan_t;

// Each cell shows an item that the player has for it. One that they lack shows each of its choices
// in turn, as `turn` counts up.
recipe_plan_t recipe_plan(const player_t *player, const recipe_t *recipe, int turn);
