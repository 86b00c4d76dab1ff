#include "sim/home/block_uses.h"

#include "base/numbers.h"
#include "content/block/behaviour/support.h"
#include "content/block/selector.h"
#include "content/item/uses.h"
#include "sim/blocks/fluid.h"
#include "sim/blocks/transaction.h"
#include "sim/entity/entities.h"
#include "sim/player/hunger.h"
#include "sim/player/items.h"
#include "world/edit.h"

enum { RANDOM_PURPOSE = 0x757365 };

static bool suits_hand(const use_t *use, const block_use_t *rule) {
    switch (rule->hand) {
    case HAND_ANY: return true;
    case HAND_EMPTY: return stack_is_empty(*use->hand);
    case HAND_TOOL: return use_item(use)->tool == rule->tool;
    default: return item_set_contains(rule->items, use->hand->item);
    }
}

static bool has_open_top(const use_t *use) {
    const terrain_t terrain = world_terrain(use->simulation->world);
    const state_t above = terrain_state(&terrain, block_beside(use->hit.block, FACE_UP));
    return use->hit.face != FACE_DOWN && terrain.registry->height_class[above] == HEIGHT_CLASS_AIR;
}

static bool applies(const use_t *use, const block_use_t *rule) {
    const simulation_t *simulation = use->simulation;
    const block_t *block = registry_block(simulation->world->registry, use->hit.state);
    if (!suits_hand(use, rule)) return false;
    if (rule->when && !block_state_passes(block, use->hit.state, rule->when)) return false;
    if (rule->needs_open_top && !has_open_top(use)) return false;
    if (rule->lights_tnt && !entities_can_exist_at(simulation, use->hit.block)) return false;
    const bool is_full = is_survival(simulation) && use->player->hunger.food == CR_FOOD_MAX;
    return rule->hunger == 0 || !is_full;
}

static cell_ref_t changed_cell(const use_t *use, const block_use_t *rule, cell_ref_t before) {
    const state_choice_t whole = {before.state, UINT16_MAX};
    cell_ref_t cell = cell_with_state(
        before, choice_as_block(before.around->registry, whole, rule->into->name).state);
    // A pumpkin's face is carved on the side that was clicked.
    if (cell_get(before, STANDARD_FACING) == NO_VALUE) {
        const int face = use->hit.face;
        cell = cell_with(cell, STANDARD_FACING,
                         face_is_horizontal(face) ? face : face_opposite(use->horizontal_look));
    }
    cell = cell_with_choice(cell, rule->set);
    if (rule->increase == NO_INDEX) return cell;
    const int last = rule->into->properties[rule->increase].value_count - 1;
    const int next = min_int(block_value_index(rule->into, cell.state, rule->increase) + 1, last);
    return cell_with_state(cell, block_with_value(rule->into, cell.state, rule->increase, next));
}

// Both halves of a door change together. `*state` is the aimed cell's afterwards.
static bool change_block(const use_t *use, const block_use_t *rule, state_t *state,
                         cr_error *error) {
    const block_pos_t at = use->hit.block;
    transaction_t transaction;
    transaction_begin(&transaction, use->simulation->world, use->simulation, at);
    const cell_ref_t before = transaction_cell_at(&transaction, at);
    const cell_ref_t after = changed_cell(use, rule, before);
    *state = after.state;
    if (after.state != before.state) {
        transaction_change(&transaction, after, 0);
        const int side = other_half_side(before);
        if (side != FACE_NONE && cells_share_block(before, cell_neighbour(before, side)))
            transaction_change(&transaction, changed_cell(use, rule, cell_neighbour(before, side)),
                               0);
    }
    if (rule->release_game_ticks > 0)
        transaction_schedule(&transaction, at, TICK_BUTTON, rule->release_game_ticks);
    transaction_update_neighbours(&transaction);
    return transaction_end(&transaction, true, error);
}

// Out of the face that was clicked. Where nothing can lie, the items go into the inventory.
static bool drop_yield(const use_t *use, const block_use_t *rule, uint64_t *random,
                       cr_error *error) {
    simulation_t *simulation = use->simulation;
    const terrain_t terrain = world_terrain(simulation->world);
    block_pos_t at = use->hit.block;
    if (terrain.registry->collision[terrain_state(&terrain, at)].count > 0)
        at = block_beside(at, use->hit.face);
    const int count = rule->least + random_below(random, rule->most - rule->least + 1);
    item_stack_t stack = stack_of(rule->drops, count);
    if (entities_drop_from_block(simulation, at, &stack, error))
        return player_give(simulation, use->player, &stack, error);
    inventory_add(simulation->items, &use->player->inventory, &stack);
    return false;
}

// The block comes back if its entity cannot be made.
static bool light_tnt(const use_t *use, cr_error *error) {
    if (entities_light_tnt(use->simulation, use->hit.block, error)) return true;
    cr_error ignored;
    world_set_block(use->simulation->world, use->hit.block, use->hit.state, &ignored);
    return false;
}

static bool spends_hand(const block_use_t *rule) { return rule->hand >= HAND_PUTS; }

static bool exchange_items(const use_t *use, const block_use_t *rule, cr_error *error) {
    if (spends_hand(rule) && rule->gives == ITEM_NONE)
        return use_spend(use, use_item(use)->remainder, error);
    if (spends_hand(rule)) return use_exchange(use, rule->gives, error);
    item_stack_t given = stack_of(rule->gives, 1);
    if (!stack_is_empty(*use->hand))
        return player_give(use->simulation, use->player, &given, error);
    *use->hand = given;
    return true;
}

// The event names the block as it now is, or as it was if it has gone. A bucket's names its fluid.
static void report(const use_t *use, const block_use_t *rule, state_t state) {
    const item_table_t *items = use->simulation->items;
    if (state == STATE_AIR) state = use->hit.state;
    const fluid_t poured = spends_hand(rule) ? use_item(use)->fluid : FLUID_NONE;
    const fluid_t fluid = poured ? poured : catalog_item(items->catalog, rule->gives)->fluid;
    if (fluid != FLUID_NONE) state = fluid_source_state(items->registry, fluid);
    const item_t item =
        spends_hand(rule) ? use->hand->item
                          : catalog_item_of_state(items->catalog, items->registry, use->hit.state);
    use_report(use, rule->event, use->hit.block, state, item);
}

static bool apply(use_t *use, const block_use_t *rule, cr_error *error) {
    simulation_t *simulation = use->simulation;
    uint64_t random = simulation_random(simulation, use->hit.block, RANDOM_PURPOSE);
    state_t state = use->hit.state;
    use->is_done = true;
    if (!use_has_room_for(use, stack_of(rule->gives, 1), spends_hand(rule))) return true;
    if (!use_has_room_for(use, stack_of(rule->drops, rule->most), false)) return true;
    if (random_below(&random, USE_CERTAIN) < rule->chance &&
        !change_block(use, rule, &state, error))
        return false;
    if (rule->lights_tnt && !light_tnt(use, error)) return false;
    if (rule->hunger > 0) hunger_feed(simulation, use->player, rule->hunger, rule->saturation);
    const bool was_pressed = rule->release_game_ticks > 0 && state == use->hit.state;
    if (!was_pressed) report(use, rule, state);
    if (!exchange_items(use, rule, error)) return false;
    return rule->drops == ITEM_NONE || drop_yield(use, rule, &random, error);
}

static bool try_uses(use_t *use, bool is_own, cr_error *error) {
    const item_table_t *items = use->simulation->items;
    const block_use_t *rule = block_first_use(items->catalog, items->registry, use->hit.state);
    for (; rule; rule = rule->next)
        if (use_is_blocks_own(rule) == is_own && applies(use, rule)) return apply(use, rule, error);
    return true;
}

bool block_own_use(use_t *use, cr_error *error) { return try_uses(use, true, error); }
bool block_item_use(use_t *use, cr_error *error) { return try_uses(use, false, error); }
