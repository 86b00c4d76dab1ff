#include "sim/inventory/gestures.h"

#include "base/numbers.h"
#include "sim/inventory/crafting.h"
#include "sim/inventory/furnace.h"

// Slots in the order in which a shift-click tries them.
typedef struct {
    int count;
    uint8_t slots[CR_SLOT_LIMIT];
} route_t;

// From `first` to `last`, inclusive, in either direction.
static route_t route_on(route_t route, int first, int last) {
    const int step = last >= first ? 1 : -1;
    for (int slot = first; slot != last + step; slot += step)
        route.slots[route.count++] = (uint8_t)slot;
    return route;
}

static route_t route_of(int first, int last) { return route_on((route_t){0}, first, last); }
static route_t hotbar_route(void) { return route_of(0, CR_HOTBAR_SLOTS - 1); }
static route_t backpack_route(void) { return route_of(CR_HOTBAR_SLOTS, CR_MAIN_SLOTS - 1); }

// As a screen shows the main slots, with the hotbar at the bottom.
static route_t from_top_left(void) { return route_on(backpack_route(), 0, CR_HOTBAR_SLOTS - 1); }

static route_t from_bottom_right(void) {
    return route_on(route_of(CR_HOTBAR_SLOTS - 1, 0), CR_MAIN_SLOTS - 1, CR_HOTBAR_SLOTS);
}

static bool is_armour_slot(int slot) { return slot >= CR_SLOT_ARMOUR && slot < CR_SLOT_OFF_HAND; }

static int armour_slot(armour_t armour) { return CR_SLOT_ARMOUR + (int)armour - ARMOUR_FEET; }

bool slot_is_shown(const menu_view_t *view, int slot) {
    if (slot < CR_MAIN_SLOTS) return slot >= 0;
    if (slot <= CR_SLOT_OFF_HAND) return view->kind == CR_MENU_INVENTORY;
    if (slot == CR_SLOT_CURSOR) return false;
    if (slot == CR_SLOT_RESULT) return view->grid_side > 0;
    if (slot > CR_SLOT_RESULT) return slot < CR_SLOT_CONTAINER + view->container_slots;
    const int cell = slot - CR_SLOT_GRID;
    return cell % GRID_SIDE < view->grid_side && cell / GRID_SIDE < view->grid_side;
}

static bool is_fuel(const item_table_t *items, item_stack_t stack) {
    return stack_def(items, stack)->fuel_game_ticks > 0;
}

int slot_limit(const item_table_t *items, const menu_view_t *view, int slot, item_stack_t stack) {
    const item_def_t *def = stack_def(items, stack);
    if (is_armour_slot(slot)) return def->armour != ARMOUR_NONE && armour_slot(def->armour) == slot;
    if (slot < CR_SLOT_RESULT) return def->max_count;
    if (slot == CR_SLOT_RESULT) return 0;
    if (view->kind != CR_MENU_FURNACE) {
        const item_t holder = catalog_item_of_state(items->catalog, items->registry, view->block);
        const bool nests = is_shulker_box(items, holder) && is_shulker_box(items, stack.item);
        return nests ? 0 : def->max_count;
    }
    if (slot == CR_SLOT_CONTAINER + FURNACE_INPUT) return def->max_count;
    if (slot == CR_SLOT_CONTAINER + FURNACE_OUTPUT) return 0;
    return is_fuel(items, stack) ? def->max_count : def->use == USE_FILL;
}

// Moves up to `count` items into a slot, as far as it takes them. Returns how many moved.
static int insert(menu_edit_t *edit, item_stack_t *stack, int slot, int count) {
    item_stack_t *target = &edit->view.slots[slot];
    const int room = slot_limit(edit->items, &edit->view, slot, *stack) - target->count;
    return stack_move(edit->items, stack, target, clamp_int(room, 0, count));
}

// Onto alike stacks first, and then into empty slots. False if nothing moved.
static bool distribute(menu_edit_t *edit, item_stack_t *stack, route_t route) {
    const int before = stack->count;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < route.count && !stack_is_empty(*stack); i++) {
            const int slot = route.slots[i];
            if (pass == 1 || !stack_is_empty(edit->view.slots[slot]))
                insert(edit, stack, slot, stack->count);
        }
    }
    return stack->count < before;
}

// A stack that an exchange leaves over goes to the main slots, or else is thrown.
static bool stow(menu_edit_t *edit, item_stack_t stack) {
    distribute(edit, &stack, route_of(0, CR_MAIN_SLOTS - 1));
    if (stack_is_empty(stack)) return true;
    if (!stack_is_empty(edit->thrown) && !stacks_are_alike(edit->thrown, stack)) return false;
    edit->thrown = stack_with_count(stack, edit->thrown.count + stack.count);
    return true;
}

// Uses up the ingredients of the result, which the caller has put somewhere. A remainder stays in
// its cell if that is left empty.
static bool use_ingredients(menu_edit_t *edit) {
    item_stack_t *slots = edit->view.slots;
    edit->crafted = slots[CR_SLOT_RESULT].item;
    for (int slot = CR_SLOT_GRID; slot < CR_SLOT_RESULT; slot++) {
        if (!slot_is_shown(&edit->view, slot)) continue;
        const item_stack_t used = stack_take(&slots[slot], 1);
        const item_stack_t remainder = stack_of(stack_def(edit->items, used)->remainder, 1);
        if (stack_is_empty(slots[slot])) slots[slot] = remainder;
        else if (!stow(edit, remainder)) return false;
    }
    slots[CR_SLOT_RESULT] = crafting_result(edit->items, &edit->view);
    return true;
}

// Crafts once if the whole result fits along the route. With an empty route, it is thrown.
static bool take_result(menu_edit_t *edit, route_t route) {
    item_stack_t result = edit->view.slots[CR_SLOT_RESULT];
    if (stack_is_empty(result)) return false;
    menu_edit_t after = *edit;
    if (route.count == 0) after.thrown = stack_take(&result, result.count);
    distribute(&after, &result, route);
    if (!stack_is_empty(result) || !use_ingredients(&after)) return false;
    *edit = after;
    return true;
}

static void exchange(item_stack_t *a, item_stack_t *b) {
    const item_stack_t first = *a;
    *a = *b;
    *b = first;
}

void gesture_click(menu_edit_t *edit, int slot, bool is_secondary) {
    if (!slot_is_shown(&edit->view, slot)) return;
    if (slot == CR_SLOT_RESULT) {
        take_result(edit, route_of(CR_SLOT_CURSOR, CR_SLOT_CURSOR));
        return;
    }
    item_stack_t *cursor = &edit->view.slots[CR_SLOT_CURSOR];
    item_stack_t *target = &edit->view.slots[slot];
    if (stack_is_empty(*cursor)) {
        *cursor = stack_take(target, target->count - (is_secondary ? target->count / 2 : 0));
        return;
    }
    const int limit = slot_limit(edit->items, &edit->view, slot, *cursor);
    const bool merges = stack_is_empty(*target) || stacks_are_alike(*target, *cursor);
    if (merges && limit > 0) insert(edit, cursor, slot, is_secondary ? 1 : cursor->count);
    else if (merges) stack_move(edit->items, target, cursor, target->count);
    else if (cursor->count <= limit) exchange(cursor, target);
}

// The empty slot in which the item is worn, or NO_INDEX.
static int find_equipment_slot(const menu_edit_t *edit, item_stack_t stack) {
    const item_def_t *def = stack_def(edit->items, stack);
    int slot = def->armour == ARMOUR_NONE ? NO_INDEX : armour_slot(def->armour);
    if (stack.item == catalog_find(edit->items->catalog, text_of("shield")))
        slot = CR_SLOT_OFF_HAND;
    return slot != NO_INDEX && stack_is_empty(edit->view.slots[slot]) ? slot : NO_INDEX;
}

// The slot of a furnace that wants the item, or NO_INDEX.
static int find_furnace_slot(const menu_edit_t *edit, item_stack_t stack) {
    cooking_t cooking = COOKING_FURNACE;
    furnace_kind_of(edit->items->registry, edit->view.block, &cooking);
    if (cooking_recipe(edit->items->catalog, cooking, stack.item).result != ITEM_NONE)
        return CR_SLOT_CONTAINER + FURNACE_INPUT;
    return is_fuel(edit->items, stack) ? CR_SLOT_CONTAINER + FURNACE_FUEL : NO_INDEX;
}

static void quick_move_from_player(menu_edit_t *edit, int slot) {
    item_stack_t *stack = &edit->view.slots[slot];
    const cr_menu_kind kind = edit->view.kind;
    if (kind == CR_MENU_CHEST && edit->view.container_slots > 0) {
        const int last = CR_SLOT_CONTAINER + edit->view.container_slots - 1;
        distribute(edit, stack, route_of(CR_SLOT_CONTAINER, last));
        return;
    }
    if (kind == CR_MENU_CRAFTING_TABLE &&
        distribute(edit, stack, route_of(CR_SLOT_GRID, CR_SLOT_RESULT - 1)))
        return;
    int wanted = NO_INDEX;
    if (kind == CR_MENU_INVENTORY) wanted = find_equipment_slot(edit, *stack);
    if (kind == CR_MENU_FURNACE && edit->view.container_slots > 0)
        wanted = find_furnace_slot(edit, *stack);
    if (wanted != NO_INDEX) insert(edit, stack, wanted, stack->count);
    if (wanted != NO_INDEX && kind == CR_MENU_FURNACE) return;
    if (slot == CR_SLOT_OFF_HAND) distribute(edit, stack, from_top_left());
    else distribute(edit, stack, slot < CR_HOTBAR_SLOTS ? backpack_route() : hotbar_route());
}

void gesture_quick_move(menu_edit_t *edit, int slot) {
    if (!slot_is_shown(&edit->view, slot)) return;
    item_stack_t *stack = &edit->view.slots[slot];
    if (stack_is_empty(*stack)) return;
    if (slot == CR_SLOT_RESULT) {
        const item_t first = stack->item;
        while (stack->item == first && take_result(edit, from_bottom_right())) continue;
    } else if (slot < CR_MAIN_SLOTS || slot == CR_SLOT_OFF_HAND) {
        quick_move_from_player(edit, slot);
    } else {
        const bool is_output =
            edit->view.kind == CR_MENU_FURNACE && slot == CR_SLOT_CONTAINER + FURNACE_OUTPUT;
        const bool is_reversed = is_output || edit->view.kind == CR_MENU_CHEST;
        distribute(edit, stack, is_reversed ? from_bottom_right() : from_top_left());
    }
}

void gesture_swap(menu_edit_t *edit, int slot, int other) {
    const bool is_at_hand = (other >= 0 && other < CR_HOTBAR_SLOTS) || other == CR_SLOT_OFF_HAND;
    if (!is_at_hand || slot == other || !slot_is_shown(&edit->view, slot)) return;
    item_stack_t *held = &edit->view.slots[other];
    item_stack_t *target = &edit->view.slots[slot];
    if (slot == CR_SLOT_RESULT) {
        if (stack_is_empty(*held)) take_result(edit, route_of(other, other));
        return;
    }
    const int limit = slot_limit(edit->items, &edit->view, slot, *held);
    if (held->count <= limit) {
        exchange(held, target);
    } else if (limit > 0) {
        const item_stack_t displaced = *target;
        *target = stack_take(held, limit);
        stow(edit, displaced);
    }
}

void gesture_drop(menu_edit_t *edit, int slot, bool is_one) {
    if (slot != CR_SLOT_CURSOR && !slot_is_shown(&edit->view, slot)) return;
    item_stack_t *stack = &edit->view.slots[slot];
    if (slot == CR_SLOT_RESULT) take_result(edit, (route_t){0});
    else edit->thrown = stack_take(stack, is_one ? 1 : stack->count);
}

void gesture_drag(menu_edit_t *edit, const uint64_t slots[2], bool is_one_each) {
    item_stack_t *cursor = &edit->view.slots[CR_SLOT_CURSOR];
    route_t route = {0};
    for (int slot = 0; slot < CR_SLOT_LIMIT && route.count < cursor->count; slot++) {
        if (!(slots[slot / 64] >> slot % 64 & 1) || !slot_is_shown(&edit->view, slot)) continue;
        const item_stack_t present = edit->view.slots[slot];
        if (!stack_is_empty(present) && !stacks_are_alike(present, *cursor)) continue;
        if (slot_limit(edit->items, &edit->view, slot, *cursor) > 0)
            route.slots[route.count++] = (uint8_t)slot;
    }
    if (route.count == 0) return;
    const int share = is_one_each ? 1 : cursor->count / route.count;
    for (int i = 0; i < route.count; i++) insert(edit, cursor, route.slots[i], share);
}

// Full stacks are broken into last.
void gesture_collect(menu_edit_t *edit) {
    item_stack_t *cursor = &edit->view.slots[CR_SLOT_CURSOR];
    if (stack_is_empty(*cursor)) return;
    route_t route = route_of(CR_SLOT_CONTAINER, CR_SLOT_LIMIT - 1);
    route = route_on(route, CR_SLOT_GRID, CR_SLOT_RESULT - 1);
    route = route_on(route, CR_HOTBAR_SLOTS, CR_MAIN_SLOTS - 1);
    route = route_on(route, 0, CR_HOTBAR_SLOTS - 1);
    route = route_on(route, CR_SLOT_ARMOUR, CR_SLOT_OFF_HAND);
    const int full = stack_def(edit->items, *cursor)->max_count;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < route.count; i++) {
            item_stack_t *stack = &edit->view.slots[route.slots[i]];
            if (slot_is_shown(&edit->view, route.slots[i]) && (pass == 1 || stack->count != full))
                stack_move(edit->items, stack, cursor, stack->count);
        }
    }
}
