#include "sim/blocks/drops.h"

#include <assert.h>

#include "base/numbers.h"
#include "sim/entity/entity_chunks.h"
#include "sim/inventory/containers.h"

enum { RANDOM_LOOT = 0x1007 }; // a purpose, for simulation_random

loot_roll_t drops_roll(const simulation_t *simulation, block_pos_t at, state_t state, item_t tool) {
    uint64_t random = simulation_random(simulation, at, RANDOM_LOOT);
    return loot_roll(simulation->items->catalog, simulation->items->registry, state, tool, &random);
}

bool drops_have_room(const transaction_t *transaction) {
    assert(transaction->miner);
    inventory_t trial = transaction->miner->inventory;
    for (int i = 0; i < transaction->destroyed.count; i++) {
        const destroyed_block_t *block = &transaction->destroyed.items[i];
        if (entities_can_exist_at(transaction->simulation, block->at)) continue;
        for (int k = 0; k < block->loot.count; k++) {
            item_stack_t stack = stack_of(block->loot.drops[k].item, block->loot.drops[k].count);
            inventory_add(transaction->simulation->items, &trial, &stack);
            if (!stack_is_empty(stack)) return false;
        }
    }
    return true;
}

// The miner also gets what cannot be dropped because memory ran out.
static bool release(const transaction_t *transaction, block_pos_t at, item_stack_t *stack,
                    cr_error *error) {
    simulation_t *simulation = transaction->simulation;
    const bool ok = entities_drop_from_block(simulation, at, stack, error);
    if (!stack_is_empty(*stack) && transaction->miner)
        inventory_add(simulation->items, &transaction->miner->inventory, stack);
    return ok || stack_is_empty(*stack);
}

// How many of an item the cell's first block drops, or NULL for none.
static int *count_in_loot(const transaction_t *transaction, const transaction_cell_t *cell,
                          item_t item) {
    if (cell->destroyed == 0) return NULL;
    loot_roll_t *loot = &transaction->destroyed.items[cell->destroyed - 1].loot;
    for (int i = 0; i < loot->count; i++)
        if (loot->drops[i].item == item) return &loot->drops[i].count;
    return NULL;
}

static entity_chunk_t *entities_near(const transaction_t *transaction, block_pos_t at) {
    return entity_chunks_find(transaction->simulation->entities, chunk_at(at.x, at.z));
}

static void note_first_drop(const transaction_t *transaction, transaction_cell_t *cell) {
    if (entities_can_exist_at(transaction->simulation, cell->at))
        cell->first_drop = entities_near(transaction, cell->at)->members.count + 1;
}

// A container's own item keeps its name. A shulker box's keeps its contents too, and so drops even
// where an empty one would not.
static bool empty_container(const transaction_t *transaction, transaction_cell_t *cell,
                            state_t state, cr_error *error) {
    simulation_t *simulation = transaction->simulation;
    const item_table_t *items = simulation->items;
    const item_t item = catalog_item_of_state(items->catalog, items->registry, state);
    int *owed = count_in_loot(transaction, cell, item);
    item_stack_t carrier = stack_of(item, owed ? 1 : 0);
    if (!container_empty(simulation, cell->at, &carrier, error)) return false;
    note_first_drop(transaction, cell); // what has spilled has left the container for good
    if (carrier.tags == 0) return true;
    if (owed) --*owed;
    return release(transaction, cell->at, &carrier, error);
}

static bool empty_containers(transaction_t *transaction, cr_error *error) {
    const registry_t *registry = transaction->world->registry;
    for (int i = 0; i < transaction->cells.count; i++) {
        transaction_cell_t *cell = &transaction->cells.items[i];
        const terrain_t terrain = world_terrain(transaction->world);
        const state_t before = terrain_state(&terrain, cell->at);
        cell->before = before;
        if (!registry->has_model[before] && cell->destroyed == 0) continue;
        const char *name = registry_block(registry, before)->name;
        if (!strcmp(name, registry_block(registry, cell->state)->name))
            note_first_drop(transaction, cell);
        else if (!empty_container(transaction, cell, before, error)) return false;
    }
    return true;
}

static bool spawn_loot(const transaction_t *transaction, const destroyed_block_t *block,
                       cr_error *error) {
    const catalog_t *catalog = transaction->simulation->items->catalog;
    for (int i = 0; i < block->loot.count; i++) {
        const item_t item = block->loot.drops[i].item;
        const int max_count = catalog_item(catalog, item)->max_count;
        for (int left = block->loot.drops[i].count; left > 0; left -= max_count) {
            item_stack_t stack = stack_of(item, min_int(left, max_count));
            if (!release(transaction, block->at, &stack, error)) return false;
        }
    }
    return true;
}

bool drops_release(transaction_t *transaction, cr_error *error) {
    const simulation_t *simulation = transaction->simulation;
    if (!is_survival(simulation) && !simulation_rules(simulation)->interactions) return true;
    if (!empty_containers(transaction, error)) return false;
    for (int i = 0; i < transaction->destroyed.count; i++)
        if (!spawn_loot(transaction, &transaction->destroyed.items[i], error)) return false;
    return true;
}

// A drop starts inside the cell that it came from.
static void remove_drops(const transaction_t *transaction, const transaction_cell_t *cell) {
    entities_t *entities = transaction->simulation->entities;
    entity_chunk_t *chunk = entities_near(transaction, cell->at);
    for (int i = cell->first_drop - 1; chunk && i < chunk->members.count; i++) {
        const int index = chunk->members.items[i];
        const block_pos_t at = block_containing(entities->pool.position[index]);
        if (!memcmp(&at, &cell->at, sizeof at)) entity_remove(entities, chunk, index);
    }
}

void drops_take_back(const transaction_t *transaction, const inventory_t *carried) {
    const terrain_t terrain = world_terrain(transaction->world);
    for (int i = 0; i < transaction->cells.count; i++) {
        const transaction_cell_t *cell = &transaction->cells.items[i];
        if (terrain_state(&terrain, cell->at) != cell->before) continue;
        if (cell->first_drop > 0) remove_drops(transaction, cell);
        if (i == 0 && transaction->miner) transaction->miner->inventory = *carried;
    }
    entity_chunks_sweep(transaction->simulation->entities);
}
