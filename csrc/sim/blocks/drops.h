// The items that come out of a transaction: the loot of the blocks that it destroys, and the
// contents of the containers that it replaces. Nothing appears unless it is committed.
#pragma once

#include "sim/blocks/transaction.h"

// Call it before the cells are written, once it is known that the world can hold them.
bool drops_empty_containers(transaction_t *transaction, cr_error *error);

// Call it after they are written.
bool drops_spawn_loot(transaction_t *transaction, cr_error *error);
