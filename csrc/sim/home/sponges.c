// A sponge takes water by a breadth-first search through it, so walls shield what is behind them.
#include "sim/home/sponges.h"

#include "sim/blocks/fluid.h"
#include "sim/home/buckets.h"

enum { SOAK_STEPS = 6, SOAK_CELLS = 64 };

static cell_ref_t as_block(cell_ref_t cell, const char *name) {
    const state_choice_t whole = {cell.state, UINT16_MAX};
    return cell_with_state(cell, choice_as_block(cell.around->registry, whole, name).state);
}

// Kelp and seagrass cannot stand without their water, and break.
static bool remove_water(transaction_t *transaction, cell_ref_t cell) {
    const registry_t *registry = cell.around->registry;
    if (registry->fluid[cell.state] != FLUID_WATER) return false;
    if (cell_get(cell, STANDARD_WATERLOGGED) == true)
        return transaction_change(transaction, cell_with(cell, STANDARD_WATERLOGGED, false), 0);
    if (cell.state >= registry->defined_state_count) return false;
    if (registry->has_model[cell.state]) transaction_destroy(transaction, cell, ITEM_NONE);
    return transaction_change(transaction, cell_with_state(cell, STATE_AIR), 0);
}

void sponge_soak(transaction_t *transaction, cell_ref_t cell) {
    const char *wet_form = cell_behaviour(cell)->soaks_into;
    const simulation_t *simulation = transaction->simulation;
    if (!wet_form || !simulation || !simulation_rules(simulation)->interactions) return;
    const cell_ref_t wet = as_block(cell, wet_form);
    if (wet.state == cell.state || !world_holds(transaction->world, wet.state)) return;

    struct {
        cell_ref_t cell;
        int steps;
    } queue[1 + SOAK_CELLS] = {{cell, 0}};
    int count = 1;
    for (int next = 0; next < count && queue[next].steps < SOAK_STEPS; next++) {
        for (int face = 0; face < FACE_COUNT && count <= SOAK_CELLS; face++) {
            const cell_ref_t beside = cell_neighbour(queue[next].cell, face);
            if (!remove_water(transaction, beside)) continue;
            queue[count].cell = beside;
            queue[count++].steps = queue[next].steps + 1;
        }
    }
    if (count == 1) return;
    transaction_change(transaction, wet, 0);
    event_in_block(transaction->events, CR_EVENT_FILL, cell_position_of(cell),
                   fluid_source_state(cell.around->registry, FLUID_WATER));
}

bool sponge_settle(simulation_t *simulation, block_pos_t at, cr_error *error) {
    transaction_t transaction;
    transaction_begin(&transaction, simulation->world, simulation, at);
    const cell_ref_t cell = transaction_cell_at(&transaction, at);
    const char *dry_form = cell_behaviour(cell)->dries_into;
    if (dry_form && water_evaporates_at(simulation->world, at)) {
        transaction_change(&transaction, as_block(cell, dry_form), 0);
        event_in_block(transaction.events, CR_EVENT_FIZZ, at, cell.state);
    }
    sponge_soak(&transaction, cell);
    transaction_update_neighbours(&transaction);
    return transaction_end(&transaction, true, error);
}
