#include "sim/blocks/drops.h"

#include <assert.h>

#include "base/numbers.h"
#include "content/item/loot.h"
#include "sim/entity/entities.h"
#include "sim/inventory/containers.h"

enum { RANDOM_LOOT = 0x1007 }; // a purpose, for simulation_random

// Where the world cannot store dropped items, the miner gets them at once.
static bool release(const transaction_t *transaction, block_pos_t at, item_stack_t *stack,
                    cr_error *error) {
    simulation_t *simulation = transaction->simulation;
    if (!entities_drop_from_block(simulation, at, stack, error)) return false;
    if (!stack_is_empty(*stack) && transaction->miner)
        inventory_add(simulation->items, &transaction->miner->inventory, stack);
    return true;
}

static destroyed_block_t *find_destroyed(const transaction_t *transaction,
                                         const transaction_cell_t *cell) {
    return cell->destroyed > 0 ? &transaction->destroyed.items[cell->destroyed - 1] : NULL;
}

// A shulker box drops with its contents inside, even where an empty one would not drop.
static bool empty_container(const transaction_t *transaction, const transaction_cell_t *cell,
                            state_t state, item_set_t carriers, cr_error *error) {
    simulation_t *simulation = transaction->simulation;
    const item_table_t *items = simulation->items;
    const item_t item = catalog_item_of_state(items->catalog, items->registry, state);
    if (!item_set_contains(carriers, item))
        return container_empty(simulation, cell->at, NULL, error);

    item_stack_t carrier = stack_of(item, 1);
    if (!container_empty(simulation, cell->at, &carrier, error)) return false;
    if (carrier.tags == 0) return true;
    destroyed_block_t *destroyed = find_destroyed(transaction, cell);
    if (destroyed) destroyed->is_dropped = true;
    if (release(transaction, cell->at, &carrier, error)) return true;
    cr_error ignored;
    container_place(simulation, cell->at, carrier, &ignored);
    return false;
}

bool drops_empty_containers(transaction_t *transaction, cr_error *error) {
    const simulation_t *simulation = transaction->simulation;
    if (!is_survival(simulation) && !simulation_rules(simulation)->interactions) return true;
    const registry_t *registry = transaction->world->registry;
    const item_set_t carriers = catalog_tag(simulation->items->catalog, text_of("shulker_boxes"));
    for (int i = 0; i < transaction->cells.count; i++) {
        const transaction_cell_t *cell = &transaction->cells.items[i];
        const terrain_t terrain = world_terrain(transaction->world);
        const state_t before = terrain_state(&terrain, cell->at);
        if (!registry->has_model[before]) continue;
        const char *name = registry_block(registry, before)->name;
        if (!strcmp(name, registry_block(registry, cell->state)->name)) continue;
        if (!empty_container(transaction, cell, before, carriers, error)) return false;
    }
    return true;
}

static bool spawn_loot(const transaction_t *transaction, const destroyed_block_t *block,
                       cr_error *error) {
    const item_table_t *items = transaction->simulation->items;
    uint64_t random = simulation_random(transaction->simulation, block->at, RANDOM_LOOT);
    const loot_roll_t roll =
        loot_roll(items->catalog, items->registry, block->state, block->tool, &random);
    for (int i = 0; i < roll.count; i++) {
        const item_t item = roll.drops[i].item;
        const int max_count = catalog_item(items->catalog, item)->max_count;
        for (int left = roll.drops[i].count; left > 0; left -= max_count) {
            item_stack_t stack = stack_of(item, min_int(left, max_count));
            if (!release(transaction, block->at, &stack, error)) return false;
        }
    }
    return true;
}

bool drops_spawn_loot(transaction_t *transaction, cr_error *error) {
    for (int i = 0; i < transaction->destroyed.count; i++) {
        const destroyed_block_t *block = &transaction->destroyed.items[i];
        assert(is_survival(transaction->simulation));
        if (!block->is_dropped && !spawn_loot(transaction, block, error)) return false;
    }
    return true;
}
