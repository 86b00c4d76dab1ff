// A menu is the set of slots that a player has open: their own, and those of a crafting table, a
// chest or a furnace. A screen only shows a menu, and sends it actions.
#pragma once

#include "content/item/recipes.h"
#include "sim/simulation.h"

// Opens the menu of a crafting table or a container. `*opened` is also true for one that stays
// shut, since it is locked or something is in the way: the player is then told why.
bool menu_open(simulation_t *simulation, player_t *player, block_pos_t at, bool *opened,
               cr_error *error);

// Returns the grid and the cursor to the inventory. What does not fit is dropped.
bool menu_close(simulation_t *simulation, player_t *player, cr_error *error);

// Moves what fits from the grid and the cursor to the main slots.
void menu_put_away(const item_table_t *items, inventory_t *inventory);

// Once a tick: closes the menu if its block has gone, or is out of reach.
bool menu_advance(simulation_t *simulation, player_t *player, cr_error *error);

// `*done` is false if it changed nothing: the rules or the world's format forbid it, or its fields
// are out of range. That is no error.
bool menu_act(simulation_t *simulation, player_t *player, const cr_action *action, bool *done,
              cr_error *error);

// All that a screen shows.
typedef struct {
    cr_menu_kind kind;
    state_t block;       // whose menu it is, or air
    text_t custom_name;  // plain UTF-8, if the container has one; valid until the next call
    int grid_side;       // 2, 3, or 0 with no grid
    int container_slots; // from CR_SLOT_CONTAINER
    item_stack_t slots[CR_SLOT_LIMIT];
    double cooking, fuel; // a furnace's progress and the fuel that is left, from 0 to 1
} menu_view_t;

bool menu_view(simulation_t *simulation, const player_t *player, menu_view_t *view,
               cr_error *error);

// Whether a player may put such an item in the slot.
bool menu_accepts(const simulation_t *simulation, const menu_view_t *view, int slot,
                  item_stack_t stack);

// Changes the view as a CR_ACTION_DRAG would, for a screen to show while the button is held.
void menu_preview_drag(const simulation_t *simulation, menu_view_t *view, const cr_action *drag);

// For the recipe book: whether the player has the ingredients, in the main slots and the grid.
bool menu_has_ingredients(const simulation_t *simulation, const player_t *player,
                          const recipe_t *recipe);
