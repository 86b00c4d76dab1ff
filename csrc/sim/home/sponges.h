// Sponges: blocks whose definition has `soaks_into`, or `dries_into`.
#pragma once

#include "sim/blocks/transaction.h"

// If the cell is a dry sponge that touches water, this removes the water around it and wets it.
void sponge_soak(transaction_t *transaction, cell_ref_t cell);

// Call it after a player has placed a block. A dry sponge soaks, and a wet one dries in the Nether.
bool sponge_settle(simulation_t *simulation, block_pos_t at, cr_error *error);
