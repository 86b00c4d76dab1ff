// Opens and closes menus, and makes each action happen in the world whole or not at all.
#include "sim/inventory/menu.h"

#include "base/numbers.h"
#include "content/block/behaviour/cell_ref.h"
#include "content/block/state_name.h"
#include "sim/entity/entities.h"
#include "sim/home/signs.h"
#include "sim/home/sleep.h"
#include "sim/inventory/containers.h"
#include "sim/inventory/crafting.h"
#include "sim/inventory/gestures.h"
#include "sim/player/items.h"

#define MENU_REACH (PLAYER_REACH + 3) // a menu stays open somewhat beyond where it can be opened

enum { PLAYER_GRID_SIDE = 2, HALF_LIMIT = 2 };

// The containers behind a menu, in the order of their slots.
typedef struct {
    container_t halves[HALF_LIMIT];
    int count;
    const char *refusal; // why they cannot be opened, or NULL
} storage_t;

static state_t state_at(const simulation_t *simulation, block_pos_t at) {
    const terrain_t terrain = world_terrain(simulation->world);
    return terrain_state(&terrain, at);
}

static const char *value_of(const simulation_t *simulation, state_t state, const char *property) {
    return block_value(registry_block(simulation->world->registry, state), state, property);
}

static int facing_of(const simulation_t *simulation, state_t state) {
    const char *facing = value_of(simulation, state, "facing");
    for (int face = 0; face < FACE_COUNT; face++)
        if (strcmp(facing, FACE_NAMES[face]) == 0) return face;
    return FACE_UP;
}

static bool is_crafting_table(const simulation_t *simulation, state_t state) {
    const char *name = registry_block(simulation->world->registry, state)->name;
    return strcmp(name, "minecraft:crafting_table") == 0;
}

// As in Minecraft, the half whose type is "right" comes first.
static bool add_other_half(simulation_t *simulation, storage_t *storage, cr_error *error) {
    const container_t *own = &storage->halves[0];
    const char *type = value_of(simulation, own->state, "type");
    const bool is_left = strcmp(type, "left") == 0;
    if (!is_left && strcmp(type, "right") != 0) return true;
    const int facing = facing_of(simulation, own->state);
    const int side = is_left ? face_clockwise(facing) : face_anticlockwise(facing);
    container_t other;
    if (!containers_read(simulation, block_beside(own->at, side), &other, error)) return false;
    if (other.id != own->id || facing_of(simulation, other.state) != facing) return true;
    if (strcmp(value_of(simulation, other.state, "type"), is_left ? "right" : "left") != 0)
        return true;
    storage->halves[1] = is_left ? *own : other;
    if (is_left) storage->halves[0] = other;
    storage->count = 2;
    return true;
}

static bool read_storage(simulation_t *simulation, block_pos_t at, storage_t *storage,
                         cr_error *error) {
    storage->refusal = NULL;
    if (!containers_read(simulation, at, &storage->halves[0], error)) return false;
    const container_kind_t kind = storage->halves[0].kind;
    storage->count = kind != CONTAINER_NONE;
    if (kind == CONTAINER_CHEST && !add_other_half(simulation, storage, error)) return false;
    for (int i = 0; i < storage->count; i++)
        if (storage->halves[i].refusal) storage->refusal = storage->halves[i].refusal;
    return true;
}

static cr_menu_kind menu_kind_of(const simulation_t *simulation, const container_t *container) {
    if (container->kind == CONTAINER_FURNACE) return CR_MENU_FURNACE;
    if (container->kind != CONTAINER_NONE) return CR_MENU_CHEST;
    if (is_crafting_table(simulation, container->state)) return CR_MENU_CRAFTING_TABLE;
    text_t id = text_of(container->id ? container->id : "");
    return text_take_suffix(&id, "sign") ? CR_MENU_SIGN : CR_MENU_INVENTORY;
}

// A lid needs room to rise.
static bool is_obstructed(const simulation_t *simulation, const container_t *container) {
    if (container->kind != CONTAINER_CHEST && container->kind != CONTAINER_SHULKER_BOX)
        return false;
    const int side =
        container->kind == CONTAINER_CHEST ? FACE_UP : facing_of(simulation, container->state);
    const state_t beyond = state_at(simulation, block_beside(container->at, side));
    return state_has(simulation->world->registry, beyond, TRAIT_OPAQUE);
}

static void report_message(simulation_t *simulation, player_t *player, const char *text) {
    report_by_player(simulation, player, (sim_event_t){.kind = CR_EVENT_MESSAGE, .text = text});
}

static void report_item(simulation_t *simulation, player_t *player, cr_event_kind kind,
                        item_t item) {
    report_by_player(simulation, player, (sim_event_t){.kind = kind, .item = item});
}

static bool is_open_to_anyone(const simulation_t *simulation, block_pos_t at) {
    for (int i = 0; i < simulation->players.count; i++) {
        const open_menu_t *menu = &simulation->players.items[i].menu;
        if (menu->kind == CR_MENU_CHEST && memcmp(&menu->at, &at, sizeof at) == 0) return true;
    }
    return false;
}

// Call it once the player's menu has changed.
static bool report_lid(simulation_t *simulation, player_t *player, cr_event_kind kind,
                       block_pos_t at, cr_error *error) {
    container_t container;
    if (!container_init(simulation->world, at, state_at(simulation, at), &container, error))
        return false;
    const sim_event_t event = {
        .kind = kind, .position = {at.x + 0.5, at.y + 0.5, at.z + 0.5}, .state = container.state};
    report_by_player(simulation, player, event);
    if (container.kind != CONTAINER_BARREL) return true;
    return containers_set_flag(simulation, at, "open", is_open_to_anyone(simulation, at), error);
}

bool menu_open(simulation_t *simulation, player_t *player, block_pos_t at, bool *opened,
               cr_error *error) {
    *opened = false;
    storage_t storage;
    if (!read_storage(simulation, at, &storage, error)) return false;
    const cr_menu_kind kind = menu_kind_of(simulation, &storage.halves[0]);
    if (kind == CR_MENU_INVENTORY || kind == CR_MENU_SIGN) return true;
    *opened = true;
    for (int i = 0; i < storage.count; i++)
        if (is_obstructed(simulation, &storage.halves[i]))
            storage.refusal = "Something is in the way of the lid.";
    if (storage.refusal) {
        report_message(simulation, player, storage.refusal);
        return true;
    }
    if (player->menu.kind == kind && memcmp(&player->menu.at, &at, sizeof at) == 0) return true;
    if (!menu_close(simulation, player, error)) return false;
    player->menu = (open_menu_t){.kind = kind, .at = at};
    return report_lid(simulation, player, CR_EVENT_OPEN, at, error);
}

// A stack that can neither be carried nor thrown stays where it is.
static bool give_back(simulation_t *simulation, player_t *player, int slot, cr_error *error) {
    item_stack_t *stack = &player->inventory.slots[slot];
    if (stack_is_empty(*stack)) return true;
    return player_give(simulation, player, stack, error) || error->status == CR_REFUSED;
}

bool menu_close(simulation_t *simulation, player_t *player, cr_error *error) {
    for (int slot = CR_SLOT_CURSOR; slot < PLAYER_SLOTS; slot++)
        if (!give_back(simulation, player, slot, error)) return false;
    const open_menu_t menu = player->menu;
    player->menu = (open_menu_t){0};
    if (menu.kind == CR_MENU_INVENTORY || menu.kind == CR_MENU_SIGN) return true;
    return report_lid(simulation, player, CR_EVENT_CLOSE, menu.at, error);
}

void menu_put_away(const item_table_t *items, inventory_t *inventory) {
    for (int slot = CR_SLOT_CURSOR; slot < PLAYER_SLOTS; slot++)
        inventory_add(items, inventory, &inventory->slots[slot]);
}

static bool is_within(const double eye[AXIS_COUNT], block_pos_t at, double reach) {
    const int corner[AXIS_COUNT] = {at.x, at.y, at.z};
    double square = 0;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const double gap = max_double(fabs(corner[axis] + 0.5 - eye[axis]) - 0.5, 0);
        square += gap * gap;
    }
    return square <= reach * reach;
}

// A save keeps the items on a crafting table's grid, but not that the table was open.
static bool clear_hidden_cells(simulation_t *simulation, player_t *player, cr_error *error) {
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        if (cell % GRID_SIDE < PLAYER_GRID_SIDE && cell / GRID_SIDE < PLAYER_GRID_SIDE) continue;
        if (!give_back(simulation, player, CR_SLOT_GRID + cell, error)) return false;
    }
    return true;
}

bool menu_advance(simulation_t *simulation, player_t *player, cr_error *error) {
    if (player->menu.kind == CR_MENU_INVENTORY)
        return clear_hidden_cells(simulation, player, error);
    const block_pos_t at = player->menu.at;
    container_t container;
    if (!container_init(simulation->world, at, state_at(simulation, at), &container, error))
        return false;
    double eye[AXIS_COUNT];
    player_eye(player, 1, eye);
    const bool stays_open = menu_kind_of(simulation, &container) == player->menu.kind &&
                            is_within(eye, at, MENU_REACH) &&
                            simulation_rules(simulation)->interactions;
    return stays_open || menu_close(simulation, player, error);
}

static void show_furnace(const item_table_t *items, const container_t *container,
                         menu_view_t *view) {
    const furnace_t *furnace = &container->furnace;
    const cooking_recipe_t recipe =
        cooking_recipe(items->catalog, furnace->cooking, container->slots[FURNACE_INPUT].item);
    if (recipe.game_ticks > 0)
        view->cooking = min_double((double)furnace->progress / recipe.game_ticks, 1);
    if (furnace->fuel_total > 0) view->fuel = (double)furnace->fuel_left / furnace->fuel_total;
}

// If a script has replaced or locked the container since the last tick, the menu has none of its
// slots.
static bool read_menu(simulation_t *simulation, const player_t *player, menu_view_t *view,
                      storage_t *storage, cr_error *error) {
    const cr_menu_kind kind = player->menu.kind;
    *view = (menu_view_t){.kind = kind, .custom_name = text_of("")};
    memcpy(view->slots, player->inventory.slots, sizeof player->inventory.slots);
    if (kind == CR_MENU_INVENTORY) view->grid_side = PLAYER_GRID_SIDE;
    else view->block = state_at(simulation, player->menu.at);
    if (kind == CR_MENU_CRAFTING_TABLE) view->grid_side = GRID_SIDE;
    if (view->grid_side > 0) view->slots[CR_SLOT_RESULT] = crafting_result(simulation->items, view);

    storage->count = 0;
    if (kind != CR_MENU_CHEST && kind != CR_MENU_FURNACE) return true;
    if (!read_storage(simulation, player->menu.at, storage, error)) return false;
    if (storage->refusal || menu_kind_of(simulation, &storage->halves[0]) != kind)
        storage->count = 0;
    for (int i = 0; i < storage->count; i++) {
        const container_t *half = &storage->halves[i];
        memcpy(&view->slots[CR_SLOT_CONTAINER + view->container_slots], half->slots,
               (size_t)half->slot_count * sizeof *half->slots);
        view->container_slots += half->slot_count;
        if (half->kind == CONTAINER_FURNACE) show_furnace(simulation->items, half, view);
    }
    return true;
}

bool menu_view(simulation_t *simulation, const player_t *player, menu_view_t *view,
               cr_error *error) {
    storage_t storage;
    if (!read_menu(simulation, player, view, &storage, error)) return false;
    for (int i = storage.count - 1; i >= 0; i--)
        if (storage.halves[i].name[0])
            view->custom_name = containers_keep_name(simulation, &storage.halves[i]);
    return true;
}

static bool stacks_are_equal(item_stack_t a, item_stack_t b) {
    return stacks_are_alike(a, b) && a.count == b.count;
}

// Gives the containers their slots from the view. False if none has changed.
static bool update_storage(storage_t *storage, const menu_view_t *view) {
    const item_stack_t *shown = &view->slots[CR_SLOT_CONTAINER];
    bool has_changed = false;
    for (int i = 0; i < storage->count; i++) {
        container_t *half = &storage->halves[i];
        if (!stacks_are_alike(half->slots[FURNACE_INPUT], shown[FURNACE_INPUT]))
            half->furnace.progress = 0;
        half->changed = 0; // a furnace's own changes are flushed before it is written
        for (int slot = 0; slot < half->slot_count; slot++, shown++) {
            half->changed |= (uint32_t)!stacks_are_equal(half->slots[slot], *shown) << slot;
            half->slots[slot] = *shown;
        }
        has_changed |= half->changed != 0;
    }
    return has_changed;
}

static bool begin_writing(simulation_t *simulation, const container_t *container, tags_edit_t *edit,
                          cr_error *error) {
    if (!container->changed) return true;
    world_t *world = simulation->world;
    const chunk_pos_t chunk = chunk_at(container->at.x, container->at.z);
    if (container->kind == CONTAINER_FURNACE && !containers_flush_chunk(simulation, chunk, error))
        return false;
    buffer_t payload = {0};
    const block_entity_list_t entities = {&payload, 1, container_version(world, chunk)};
    const nbt_t entity = container_find_entity(world, container->at);
    bool ok = container_encode(world, entity, container, &payload, error);
    if (ok) ok = tags_edit_begin(world, chunk, entities, edit, error);
    buffer_free(&payload);
    return ok;
}

// Writes the containers and throws what is to be thrown, or else does neither, and says why.
static bool change_world(simulation_t *simulation, const player_t *player, const storage_t *storage,
                         item_stack_t thrown, const char **refusal, cr_error *error) {
    tags_edit_t edits[HALF_LIMIT] = {0};
    bool ok = true;
    for (int i = 0; ok && i < storage->count; i++)
        ok = begin_writing(simulation, &storage->halves[i], &edits[i], error);
    if (!ok) *refusal = "This part of the world is saved in a form that cannot hold that.";
    if (ok && !stack_is_empty(thrown)) {
        ok = entities_throw(simulation, player, &thrown, error);
        if (!stack_is_empty(thrown)) *refusal = "That cannot be dropped here.";
    }
    for (int i = HALF_LIMIT - 1; i >= 0; i--)
        tags_edit_end(simulation->world, &edits[i], *refusal == NULL);
    return ok || error->status == CR_REFUSED;
}

static void report_changes(simulation_t *simulation, player_t *player, const menu_view_t *before,
                           const menu_edit_t *edit) {
    const item_stack_t *after = edit->view.slots;
    if (edit->crafted != ITEM_NONE) report_item(simulation, player, CR_EVENT_CRAFT, edit->crafted);
    const int output = CR_SLOT_CONTAINER + FURNACE_OUTPUT;
    if (before->kind == CR_MENU_FURNACE && after[output].count < before->slots[output].count)
        report_item(simulation, player, CR_EVENT_SMELT, before->slots[output].item);
    for (int slot = CR_SLOT_ARMOUR; slot < CR_SLOT_OFF_HAND; slot++)
        if (!stack_is_empty(after[slot]) && !stacks_are_alike(after[slot], before->slots[slot]))
            report_item(simulation, player, CR_EVENT_EQUIP, after[slot].item);
    if (!stack_is_empty(edit->thrown))
        report_item(simulation, player, CR_EVENT_DROP, edit->thrown.item);
}

static bool has_table_in_reach(const simulation_t *simulation, const player_t *player) {
    if (player->menu.kind == CR_MENU_CRAFTING_TABLE) return true;
    if (!simulation_rules(simulation)->interactions) return false;
    double eye[AXIS_COUNT];
    player_eye(player, 1, eye);
    const block_pos_t middle = block_containing(eye);
    const int radius = (int)PLAYER_REACH + 1;
    for (int dy = -radius; dy <= radius; dy++) {
        for (int dz = -radius; dz <= radius; dz++) {
            for (int dx = -radius; dx <= radius; dx++) {
                const block_pos_t at = {middle.x + dx, middle.y + dy, middle.z + dz};
                if (!is_within(eye, at, PLAYER_REACH)) continue;
                if (is_crafting_table(simulation, state_at(simulation, at))) return true;
            }
        }
    }
    return false;
}

static void craft(const simulation_t *simulation, const player_t *player, item_t item, int count,
                  menu_edit_t *edit) {
    if (item == ITEM_NONE) return;
    const recipe_list_t recipes = recipes_for(edit->items->catalog, item);
    bool may_need_table = false;
    for (int i = 0; i < recipes.count; i++)
        may_need_table |= !recipe_fits(&recipes.items[i], PLAYER_GRID_SIDE);
    const bool has_table = may_need_table && has_table_in_reach(simulation, player);
    inventory_t inventory = player->inventory;
    if (!crafting_make(edit->items, &inventory, item, count,
                       has_table ? GRID_SIDE : PLAYER_GRID_SIDE))
        return;
    memcpy(edit->view.slots, inventory.slots, sizeof inventory.slots);
    edit->crafted = item;
}

// Besides an item, the name may be that of a block state, such as water.
static bool create(menu_edit_t *edit, const cr_action *action, item_t item, cr_error *error) {
    const int slot = action->slot;
    if (slot != CR_SLOT_CURSOR && (!slot_is_shown(&edit->view, slot) || slot == CR_SLOT_RESULT))
        return true;
    if (action->amount == 0) edit->view.slots[slot] = (item_stack_t){0};
    if (action->amount <= 0 || !action->text) return true;
    item_stack_t stack = stack_of(item, 1);
    if (item == ITEM_NONE) {
        state_t state = STATE_AIR;
        if (!state_parse(edit->items->registry, text_of(action->text), UNKNOWN_REFUSED, &state,
                         error))
            return is_tolerable(error);
        stack = stack_of_state(edit->items, state);
    }
    const int count = min_int(action->amount, slot_limit(edit->items, &edit->view, slot, stack));
    if (count > 0 && !stack_is_empty(stack))
        edit->view.slots[slot] = stack_with_count(stack, count);
    return true;
}

static bool apply_action(const simulation_t *simulation, const player_t *player,
                         const cr_action *action, menu_edit_t *edit, cr_error *error) {
    const item_t item =
        action->text ? catalog_find(edit->items->catalog, text_of(action->text)) : ITEM_NONE;
    switch (action->kind) {
    case CR_ACTION_CLICK: gesture_click(edit, action->slot, action->is_secondary); break;
    case CR_ACTION_QUICK_MOVE: gesture_quick_move(edit, action->slot); break;
    case CR_ACTION_SWAP: gesture_swap(edit, action->slot, action->amount); break;
    case CR_ACTION_DROP: gesture_drop(edit, action->slot, action->is_secondary); break;
    case CR_ACTION_DRAG: gesture_drag(edit, action->slots, action->is_secondary); break;
    case CR_ACTION_COLLECT: gesture_collect(edit); break;
    case CR_ACTION_FILL_GRID:
        crafting_fill_grid(edit->items, &edit->view, item, action->is_secondary);
        break;
    case CR_ACTION_CRAFT: craft(simulation, player, item, action->amount, edit); break;
    case CR_ACTION_CREATE: return is_survival(simulation) || create(edit, action, item, error);
    default: break;
    }
    return true;
}

static bool move_items(simulation_t *simulation, player_t *player, const cr_action *action,
                       bool *done, cr_error *error) {
    menu_view_t before;
    storage_t storage;
    if (!read_menu(simulation, player, &before, &storage, error)) return false;
    menu_edit_t edit = {.items = simulation->items, .view = before};
    if (!apply_action(simulation, player, action, &edit, error)) return false;

    const bool changes_world = update_storage(&storage, &edit.view) || !stack_is_empty(edit.thrown);
    bool changes_player = false;
    for (int slot = 0; slot < PLAYER_SLOTS; slot++)
        changes_player |= !stacks_are_equal(before.slots[slot], edit.view.slots[slot]);
    if (!changes_world && !changes_player) return true;

    const char *refusal = NULL;
    if (changes_world && !simulation_can_edit(simulation)) refusal = "This world is read-only.";
    else if (!change_world(simulation, player, &storage, edit.thrown, &refusal, error))
        return false;
    if (refusal) {
        report_message(simulation, player, refusal);
        return true;
    }
    memcpy(player->inventory.slots, edit.view.slots, sizeof player->inventory.slots);
    report_changes(simulation, player, &before, &edit);
    *done = true;
    return true;
}

bool menu_act(simulation_t *simulation, player_t *player, const cr_action *action, bool *done,
              cr_error *error) {
    *done = false;
    if (action->kind == CR_ACTION_CLOSE) {
        *done = true;
        if (!sleep_wake(simulation, player, error)) return false;
        return menu_close(simulation, player, error);
    }
    if (action->kind != CR_ACTION_WRITE) return move_items(simulation, player, action, done, error);
    if (player->menu.kind != CR_MENU_SIGN) return true;
    if (!sign_write(simulation, player, action->text ? action->text : "", done, error))
        return false;
    return menu_close(simulation, player, error);
}

bool menu_accepts(const simulation_t *simulation, const menu_view_t *view, int slot,
                  item_stack_t stack) {
    return slot_is_shown(view, slot) && slot_limit(simulation->items, view, slot, stack) > 0;
}

void menu_preview_drag(const simulation_t *simulation, menu_view_t *view, const cr_action *drag) {
    menu_edit_t edit = {.items = simulation->items, .view = *view};
    gesture_drag(&edit, drag->slots, drag->is_secondary);
    *view = edit.view;
}

bool menu_has_ingredients(const simulation_t *simulation, const player_t *player,
                          const recipe_t *recipe) {
    return crafting_has_ingredients(simulation->items, &player->inventory, recipe);
}
