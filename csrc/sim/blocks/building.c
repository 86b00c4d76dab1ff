#include "sim/blocks/building.h"

#include "sim/blocks/drops.h"
#include "sim/blocks/fluid.h"
#include "sim/home/buckets.h"

// The first `count` cells of the transaction are the placed ones. None may overlap a player, or
// have lost its support in the neighbour updates, as when a carpet replaces the top of a tall
// plant.
static bool placed_cells_are_valid(const transaction_t *transaction, int count, bodies_t bodies) {
    for (int i = 0; i < count; i++) {
        const transaction_cell_t *cell = &transaction->cells.items[i];
        const shape_t boxes = transaction->world->registry->collision[cell->state];
        if (cell->was_removed || bodies_overlap(bodies, boxes, cell->at)) return false;
    }
    return true;
}

static bool plan_placement(transaction_t *transaction, const place_request_t *request) {
    const cell_ref_t cell = transaction_cell_at(transaction, request->at);
    placement_plan_t plan;
    if (!transaction_can_change(transaction, request->at)) return false;
    if (!placement_plan(cell, request->held, &request->click, &plan)) return false;
    if (plan.has_other_half &&
        !transaction_can_change(transaction, cell_position_of(plan.other_half)))
        return false;
    transaction_change(transaction, cell_with_state(cell, plan.choice.state), plan.choice.given);
    event_in_block(transaction->events, CR_EVENT_PLACE, request->at, plan.choice.state);
    if (plan.has_other_half) transaction_change(transaction, plan.other_half, plan.choice.given);
    const int placed_count = transaction->cells.count;
    transaction_update_neighbours(transaction);
    return placed_cells_are_valid(transaction, placed_count, request->bodies);
}

bool building_place(world_t *world, const place_request_t *request, simulation_t *simulation,
                    bool *done, cr_error *error) {
    transaction_t transaction;
    transaction_begin(&transaction, world, simulation, request->at);
    *done = plan_placement(&transaction, request);
    return transaction_end(&transaction, *done, error);
}

// Air and fluids cannot be broken.
bool building_break(world_t *world, block_pos_t at, simulation_t *simulation, bool *done,
                    cr_error *error) {
    transaction_t transaction;
    transaction_begin(&transaction, world, simulation, at);
    const cell_ref_t cell = transaction_cell_at(&transaction, at);
    *done = !world->registry->replaceable[cell.state] || world->registry->shape[cell.state].count;
    event_in_block(transaction.events, CR_EVENT_BREAK, at, cell.state);
    if (*done) transaction_remove(&transaction, cell);
    transaction_update_neighbours(&transaction);
    return transaction_end(&transaction, *done, error);
}

// Ice leaves water, unless that would hang in the air or boil away.
static void melt_if_ice(transaction_t *transaction, cell_ref_t cell) {
    if (!cell_is_named(cell, "minecraft:ice") && !cell_is_named(cell, "minecraft:frosted_ice"))
        return;
    const registry_t *registry = transaction->world->registry;
    const state_t below = cell_neighbour(cell, FACE_DOWN).state;
    if (registry->collision[below].count == 0 && registry->fluid[below] == FLUID_NONE) return;
    if (water_evaporates_at(transaction->world, cell_position_of(cell))) return;
    const state_t water = fluid_source_state(registry, FLUID_WATER);
    transaction_change(transaction, cell_with_state(cell, water), 0);
}

bool building_mine(simulation_t *simulation, player_t *miner, block_pos_t at, bool drops_loot,
                   const char **refusal, cr_error *error) {
    transaction_t transaction;
    transaction_begin(&transaction, simulation->world, simulation, at);
    transaction.miner = miner;
    const cell_ref_t cell = transaction_cell_at(&transaction, at);
    if (drops_loot) transaction_destroy(&transaction, cell, player_held(miner)->item);
    else transaction_remove(&transaction, cell);
    melt_if_ice(&transaction, cell);
    transaction_update_neighbours(&transaction);
    *refusal = transaction.refusal;
    if (!*refusal && !drops_have_room(&transaction))
        *refusal = "Items cannot lie on the ground in this world, and you have no room.";
    return transaction_end(&transaction, *refusal == NULL, error);
}

bool building_use(world_t *world, block_pos_t at, int horizontal_look, simulation_t *simulation,
                  bool *done, cr_error *error) {
    transaction_t transaction;
    transaction_begin(&transaction, world, simulation, at);
    cell_ref_t cell = transaction_cell_at(&transaction, at);
    *done = placement_use(&cell, horizontal_look);
    event_in_block(transaction.events, CR_EVENT_USE, at, cell.state);
    if (*done) transaction_change(&transaction, cell, 0);
    transaction_update_neighbours(&transaction);
    return transaction_end(&transaction, *done, error);
}
