// The public functions that read and change a player's items.
#include "api/game.h"
#include "sim/inventory/gestures.h"

// A stack may end up in a chunk, or in a box inside one, where the format allows 512 levels in all.
enum { COMPONENT_DEPTH_LIMIT = 256 };

bool check_action_item(const cr_game *game, const cr_action *action, cr_error *error) {
    const item_table_t *items = game->simulation.items;
    const bool creates = action->kind == CR_ACTION_CREATE && action->amount != 0;
    if (!creates && action->kind != CR_ACTION_CRAFT && action->kind != CR_ACTION_FILL_GRID)
        return true;
    if (!action->text) return fail(error, CR_BAD_ARGUMENT, "the action names no item");
    item_t item = ITEM_NONE;
    if (catalog_parse(items->catalog, text_of(action->text), &item, error)) return true;
    state_t state = STATE_AIR;
    cr_error ignored;
    return creates &&
           state_parse(items->registry, text_of(action->text), UNKNOWN_REFUSED, &state, &ignored);
}

static bool read_slot(cr_game *game, int32_t index, int32_t slot, item_stack_t *stack,
                      cr_error *error) {
    const player_t *player = find_player(game, index, error);
    if (!player || !check_range("the slot", slot, 0, CR_SLOT_LIMIT - 1, error)) return false;
    if (slot < PLAYER_SLOTS) {
        *stack = player->inventory.slots[slot];
        return true;
    }
    menu_view_t view;
    if (!menu_view(&game->simulation, player, &view, error)) return false;
    *stack = view.slots[slot];
    return true;
}

cr_status cr_game_get_slot(cr_game *game, int32_t player, int32_t slot, cr_stack *stack,
                           cr_error *error) {
    item_stack_t found;
    if (!read_slot(game, player, slot, &found, error) || !check_not_null(stack, error))
        return error->status;
    const item_table_t *items = game->simulation.items;
    *stack = (cr_stack){stack_name(items, found), found.count, found.damage,
                        stack_components(items, found).type == NBT_COMPOUND};
    return status_of(true, error);
}

cr_status cr_game_get_components(cr_game *game, int32_t player, int32_t slot, cr_bytes *nbt,
                                 cr_error *error) {
    item_stack_t found;
    if (!read_slot(game, player, slot, &found, error) || !check_not_null(nbt, error))
        return error->status;
    const nbt_t components = stack_components(game->simulation.items, found);
    buffer_t document = {0};
    nbt_begin_compound(&document, "");
    if (components.type == NBT_COMPOUND) nbt_put_payload(&document, components);
    else nbt_end_compound(&document);
    const bool ok = document.failed ? fail_no_memory(error) : true;
    return return_bytes(ok, &document, nbt, error);
}

// A mod's item can be named once a stack of it has been read from the save.
static bool is_in_save(const item_table_t *items, const char *name) {
    for (int i = 0; name[0] && i < items->tags.entries.count; i++)
        if (strcmp(items->tags.entries.items[i].name.data, name) == 0) return true;
    return false;
}

static bool parse_name(item_table_t *items, const char *name, item_stack_t *stack,
                       cr_error *error) {
    item_t item = ITEM_NONE;
    if (catalog_parse(items->catalog, text_of(name), &item, error)) {
        *stack = stack_of(item, 1);
        return true;
    }
    if (!is_in_save(items, name)) return false;
    buffer_t tags = {0};
    nbt_put_string(&tags, "id", name);
    nbt_end_compound(&tags);
    const bool ok = tags.failed ? fail_no_memory(error)
                                : stack_read(items, nbt_compound_in(&tags), stack, error);
    buffer_free(&tags);
    return ok;
}

static bool parse_stack(item_table_t *items, const cr_stack *given, item_stack_t *stack,
                        cr_error *error) {
    if (!check_not_null(given->item, error) || !parse_name(items, given->item, stack, error) ||
        !check_range("the count", given->count, 0, INT32_MAX, error))
        return false;
    const int durability =
        stack->item == ITEM_UNKNOWN ? INT32_MAX : stack_def(items, *stack)->durability;
    if (!check_range("the damage", given->damage, 0, durability > 0 ? durability - 1 : 0, error))
        return false;
    stack->damage = given->damage;
    *stack = stack_with_count(*stack, given->count);
    return true;
}

static bool add_components(item_table_t *items, const uint8_t *nbt, size_t size,
                           item_stack_t *stack, cr_error *error) {
    nbt_t components;
    if (!nbt_parse_within(nbt, size, COMPONENT_DEPTH_LIMIT, &components, error)) {
        if (error->status == CR_DAMAGED) error->status = CR_BAD_ARGUMENT;
        return fail_within(error, "the components");
    }
    buffer_t tags = {0};
    nbt_put_string(&tags, "id", stack_name(items, *stack));
    nbt_put_integer(&tags, "count", NBT_INT, stack->count);
    components.name = text_of("components");
    nbt_put_copy(&tags, components);
    nbt_end_compound(&tags);
    const int32_t damage = stack->damage;
    const bool ok = tags.failed ? fail_no_memory(error)
                                : stack_read(items, nbt_compound_in(&tags), stack, error);
    if (damage > 0 && !stack->state) stack->damage = damage;
    buffer_free(&tags);
    return ok;
}

static bool check_fits(const item_table_t *items, int slot, item_stack_t stack, cr_error *error) {
    const int limit = slot_limit(items, &(menu_view_t){.kind = CR_MENU_INVENTORY}, slot, stack);
    if (stack.count <= limit) return true;
    const char *name = stack_name(items, stack);
    if (limit == 0) return fail(error, CR_BAD_ARGUMENT, "%s is not worn in slot %d", name, slot);
    return fail(error, CR_BAD_ARGUMENT, "slot %d holds at most %d of %s, not %d", slot, limit, name,
                stack.count);
}

cr_status cr_game_set_slot(cr_game *game, int32_t player, int32_t slot, const cr_stack *stack,
                           const uint8_t *components, size_t size, cr_error *error) {
    player_t *owner = find_player(game, player, error);
    if (!owner || !check_not_null(stack, error) ||
        !check_range("the slot", slot, 0, PLAYER_SLOTS - 1, error))
        return error->status;
    item_table_t *items = game->simulation.items;
    item_stack_t given = {0};
    if (stack->count != 0) {
        if (!parse_stack(items, stack, &given, error) || !check_fits(items, slot, given, error))
            return error->status;
        if (components && !add_components(items, components, size, &given, error))
            return error->status;
    }
    owner->inventory.slots[slot] = given;
    simulation_store_player(&game->simulation);
    return status_of(true, error);
}

cr_status cr_game_add_items(cr_game *game, int32_t player, const cr_stack *stack, int32_t *added,
                            cr_error *error) {
    player_t *owner = find_player(game, player, error);
    if (!owner || !check_not_null(stack, error) || !check_not_null(added, error))
        return error->status;
    item_stack_t given;
    if (!parse_stack(game->simulation.items, stack, &given, error)) return error->status;
    *added = inventory_add(game->simulation.items, &owner->inventory, &given);
    simulation_store_player(&game->simulation);
    return status_of(true, error);
}

// A name that the catalog lacks is probably misspelt, unless it has a mod's namespace, or the
// player has such an item.
static bool check_name(const item_table_t *items, const char *name, bool is_carried,
                       cr_error *error) {
    item_t item = ITEM_NONE;
    if (is_carried || text_contains(catalog_short_name(text_of(name)), ':')) return true;
    return catalog_parse(items->catalog, text_of(name), &item, error);
}

static bool is_named(const item_table_t *items, item_stack_t stack, const char *name) {
    if (stack_is_empty(stack)) return false;
    const text_t own = catalog_short_name(text_of(stack_name(items, stack)));
    return text_compare(own, catalog_short_name(text_of(name))) == 0;
}

cr_status cr_game_count_items(cr_game *game, int32_t player, const char *item, int64_t *count,
                              cr_error *error) {
    const player_t *owner = find_player(game, player, error);
    if (!owner || !check_not_null(item, error) || !check_not_null(count, error))
        return error->status;
    const item_table_t *items = game->simulation.items;
    *count = 0;
    for (int slot = 0; slot < PLAYER_SLOTS; slot++)
        if (is_named(items, owner->inventory.slots[slot], item))
            *count += owner->inventory.slots[slot].count;
    return status_of(check_name(items, item, *count > 0, error), error);
}

cr_status cr_game_select_item(cr_game *game, int32_t player, const char *item, bool *found,
                              cr_error *error) {
    player_t *owner = find_player(game, player, error);
    if (!owner || !check_not_null(item, error) || !check_not_null(found, error))
        return error->status;
    const item_table_t *items = game->simulation.items;
    *found = is_named(items, *player_held(owner), item);
    for (int slot = 0; slot < CR_MAIN_SLOTS && !*found; slot++) {
        *found = is_named(items, owner->inventory.slots[slot], item);
        if (!*found) continue;
        owner->saved.held_slot =
            inventory_bring_to_hotbar(&owner->inventory, slot, owner->saved.held_slot);
        owner->eating_ticks = 0;
        simulation_store_player(&game->simulation);
    }
    return status_of(check_name(items, item, *found, error), error);
}

cr_status cr_game_get_menu(cr_game *game, int32_t player, cr_menu *menu, cr_error *error) {
    const player_t *owner = find_player(game, player, error);
    if (!owner || !check_not_null(menu, error)) return error->status;
    menu_view_t view;
    if (!menu_view(&game->simulation, owner, &view, error)) return error->status;
    const block_pos_t at = owner->menu.at;
    *menu = (cr_menu){.kind = view.kind,
                      .cell = {at.x, at.y, at.z},
                      .name = view.custom_name.length > 0 ? view.custom_name.data : NULL,
                      .grid_side = view.grid_side,
                      .container_slots = view.container_slots,
                      .cooking = view.cooking,
                      .fuel = view.fuel};
    return status_of(true, error);
}
