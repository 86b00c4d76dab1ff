// The items that come out of a transaction: the loot of the blocks that it destroys, and the
// contents of the containers that it replaces. Nothing appears unless it is committed.
#pragma once

#include "sim/blocks/transaction.h"

// What the block drops, which depends only on the seed, the tick and the cell.
loot_roll_t drops_roll(const simulation_t *simulation, block_pos_t at, state_t state, item_t tool);

// Where the world cannot store dropped items, the miner gets them at once. False if they would not
// all fit.
bool drops_have_room(const transaction_t *transaction);

// Call it before the cells are written, once it is known that the world can hold them.
bool drops_empty_containers(transaction_t *transaction, cr_error *error);

// Call it after they are written.
bool drops_spawn_loot(const transaction_t *transaction, cr_error *error);
