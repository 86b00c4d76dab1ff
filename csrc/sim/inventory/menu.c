#include "sim/inventory/menu.h"

bool menu_open(simulation_t *simulation, player_t *player, block_pos_t at, bool *opened,
               cr_error *error) { // PENDING
    (void)simulation;
    (void)player;
    (void)at;
    (void)opened;
    (void)error;
    *opened = false;
    return true;
}

bool menu_close(simulation_t *simulation, player_t *player, cr_error *error) { // PENDING
    (void)simulation;
    (void)player;
    (void)error;
    return true;
}

bool menu_advance(simulation_t *simulation, player_t *player, cr_error *error) { // PENDING
    (void)simulation;
    (void)player;
    (void)error;
    return true;
}

bool menu_act(simulation_t *simulation, player_t *player, const cr_action *action, bool *done,
              cr_error *error) { // PENDING
    (void)simulation;
    (void)player;
    (void)action;
    (void)done;
    (void)error;
    *done = false;
    return true;
}

bool menu_view(simulation_t *simulation, const player_t *player, menu_view_t *view,
               cr_error *error) { // PENDING
    (void)simulation;
    (void)player;
    (void)view;
    (void)error;
    *view = (menu_view_t){.grid_side = 2};
    memcpy(view->slots, player->inventory.slots, sizeof player->inventory.slots);
    return true;
}

bool menu_accepts(const simulation_t *simulation, const menu_view_t *view, int slot,
                  item_stack_t stack) { // PENDING
    (void)simulation;
    (void)view;
    (void)slot;
    (void)stack;
    return true;
}

void menu_preview_drag(const simulation_t *simulation, menu_view_t *view,
                       const cr_action *drag) { // PENDING
    (void)simulation;
    (void)view;
    (void)drag;
}

bool menu_has_ingredients(const simulation_t *simulation, const player_t *player,
                          const recipe_t *recipe) { // PENDING
    (void)simulation;
    (void)player;
    (void)recipe;
    return true;
}
