// The items that come out of a transaction: the loot of the blocks that it destroys, and the
// contents of the containers that it replaces. Nothing appears unless it is committed.
#pragma once

#include "sim/blocks/transaction.h"

// What the block drops, which depends only on the seed, the tick and the cell.
loot_roll_t drops_roll(const simulation_t *simulation, block_pos_t at, state_t state, item_t tool);

// Where the world cannot store dropped items, the miner gets them at once. False if they would not
// all fit.
bool drops_have_room(const transaction_t *transaction);

// Empties the containers and drops the loot. Call it just before the cells are written, once it is
// known that the world can hold them.
bool drops_release(transaction_t *transaction, cr_error *error);

// If that or the writing fails, this removes the loot of the cells that were not written.
// `carried` is the miner's inventory from before, if there is a miner.
void drops_take_back(const transaction_t *transaction, const inventory_t *carried);
