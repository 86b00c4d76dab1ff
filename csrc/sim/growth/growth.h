// Random ticks, by which plants grow and grass spreads, and the decay of leaves and the burning of
// fire, which are scheduled ticks.
//
// Each section gets one random tick for each tick of ours, which is Minecraft's three in a
// game tick. Only awake chunks take part: those whose blocks a player or a program has changed. So
// generated and imported land stays exactly as it is, and costs nothing, until somebody works it.
#pragma once

#include "sim/blocks/transaction.h"

static inline bool rules_have_random_ticks(const cr_rules *rules) {
    return rules->growth || rules->fire;
}

// A run with no players is one that the user has asked for, so there all of an imported world is
// awake: nothing says which of its chunks were worked.
static inline bool growth_is_awake(const simulation_t *simulation, const block_column_t *column) {
    const store_t *store = simulation->world->store;
    return column->is_awake || (simulation->players.count == 0 && store && store_is_foreign(store));
}

// The sections in which a random tick might find something to do, under the world's rules.
uint64_t growth_sections(const simulation_t *simulation, const block_column_t *column);

// One tick in the ticking area.
bool growth_advance(simulation_t *simulation, cr_error *error);

// Whether no random tick could change anything in the ticking area. It looks at every cell.
bool growth_check_rest(simulation_t *simulation, bool *is_at_rest, cr_error *error);

// Runs a tick of fire or leaves.
void growth_run_scheduled(transaction_t *transaction, cell_ref_t cell, tick_kind_t kind);

// The neighbour update of a fire that can spread, which fuel holds up as well as a floor does.
// False for any other block.
bool growth_update_fire(transaction_t *transaction, cell_ref_t cell);

// Adds what follows from a transaction's changes, just before it is committed: leaves that will
// decay, fire that will burn, stems that lose their fruit and farmland that is covered.
void growth_note_changes(transaction_t *transaction);

// Bone meal. `*done` is false if the block does not take it.
bool growth_fertilize(simulation_t *simulation, block_pos_t at, bool *done, cr_error *error);

// Starts a fire in the cell. `*done` is false if none can burn there.
bool growth_start_fire(simulation_t *simulation, block_pos_t at, bool *done, cr_error *error);

// A player has landed on the block from a height, which may turn farmland back into dirt.
bool growth_trample(simulation_t *simulation, block_pos_t at, double fall, cr_error *error);
