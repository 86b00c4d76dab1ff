// The public functions that read and change a player's items.
#include "api/game.h"

cr_status cr_game_get_slot(cr_game *game, int32_t player, int32_t slot, cr_stack *stack,
                           cr_error *error) {
    const player_t *owner = find_player(game, player, error);
    if (!owner || !check_not_null(stack, error)) return error->status;
    if (!check_range("the slot", slot, 0, PLAYER_SLOTS - 1, error)) return error->status;
    const item_stack_t found = owner->inventory.slots[slot];
    *stack = (cr_stack){stack_name(game->simulation.items, found), found.count, found.damage};
    return status_of(true, error);
}

cr_status cr_game_add_items(cr_game *game, int32_t player, const cr_stack *stack, int32_t *added,
                            cr_error *error) {
    player_t *owner = find_player(game, player, error);
    if (!owner || !check_not_null(stack, error) || !check_not_null(stack->item, error) ||
        !check_not_null(added, error))
        return error->status;
    const item_table_t *items = game->simulation.items;
    item_t item = ITEM_NONE;
    if (!catalog_parse(items->catalog, text_of(stack->item), &item, error)) return error->status;
    if (!check_range("the count", stack->count, 0, INT32_MAX, error)) return error->status;
    item_stack_t given = stack_of(item, stack->count);
    *added = inventory_add(items, &owner->inventory, &given);
    simulation_store_player(&game->simulation);
    return status_of(true, error);
}
