// What the mechanisms of growth and fire work with: a transaction, the table of what each block
// does, and a sequence of random numbers.
//
// A probe runs the same code to learn whether a block could ever change. Every roll succeeds, every
// choice is tried, and nothing is written.
#pragma once

#include "content/item/growth_table.h"
#include "sim/blocks/transaction.h"

typedef struct {
    transaction_t *transaction;
    const registry_t *registry;
    const growth_table_t *table;
    uint64_t random;
    bool is_probe;
    bool could_change; // the result of a probe
} site_t;

// The purposes of random numbers, which no other part of the simulation may share.
enum { RANDOM_SAMPLE = 0x67720000, RANDOM_TICK, RANDOM_BONE_MEAL, RANDOM_DELAY, RANDOM_SCHEDULED };

// The world's catalog must be loaded.
site_t site_of(transaction_t *transaction, block_pos_t at, int purpose);

static inline cell_ref_t site_cell(const site_t *site, cell_ref_t from, int dx, int dy, int dz) {
    const block_pos_t at = {from.at[AXIS_X] + dx, from.at[AXIS_Y] + dy, from.at[AXIS_Z] + dz};
    return transaction_cell_at(site->transaction, at);
}

static inline const block_growth_t *site_growth(const site_t *site, cell_ref_t cell) {
    return block_growth(site->table, site->registry, cell.state);
}

static inline acts_t site_acts(const site_t *site, cell_ref_t cell) {
    return (acts_t)site->table->acts[cell.state];
}

bool site_roll(site_t *site, double chance);

// For a loop that makes a few random choices among many. A probe makes each of them once.
static inline int site_attempts(const site_t *site, int attempts, int choices) {
    return site->is_probe ? choices : attempts;
}
int site_choose(site_t *site, int attempt, int choices);

// Gives the cell a new state. False if the cell cannot have it, or in a probe.
bool site_set(site_t *site, cell_ref_t cell, state_t state);

// Makes the transaction fail, unless it already has.
void site_fail(site_t *site, const cr_error *error);

// Both channels. Only the light of a chunk in the ticking area may be read.
uint8_t site_light(site_t *site, cell_ref_t cell);

// Whether the brighter channel has at least this level, with the sky as at noon, or as it is now.
bool site_has_light(site_t *site, cell_ref_t cell, int level);
bool site_has_light_now(site_t *site, cell_ref_t cell, int level);

// Whether a player stands where the state would be solid.
bool site_is_occupied(const site_t *site, cell_ref_t cell, state_t state);

// The value of the block's counting property, from 0 to site_oldest. Setting it clamps.
int site_age(const site_t *site, cell_ref_t cell);
int site_oldest(const site_t *site, cell_ref_t cell);
state_t site_with_age(const site_t *site, cell_ref_t cell, int age);

// The state with one property changed, if it has that property and value.
state_t state_with_word(const registry_t *registry, state_t state, const char *property,
                        const char *value);

bool cell_is_air(cell_ref_t cell);

static inline bool cell_has_block_of(cell_ref_t cell, state_t state) {
    return cells_share_block(cell, cell_with_state(cell, state));
}
