// Keeps a block entity's contents when its block is replaced with another kind.
#pragma once

#include "storage/anvil/block_entities.h"

// Appends the payloads of the block entities that pass to their new blocks, each with its new id,
// and adds their number to `count`. They keep `before`'s DataVersion.
//
// Blocks with the same kind of block entity share it, signs take each other's text, and containers
// each other's items. A stack beyond the new container's last slot moves to a free one. The call is
// refused if the new block cannot hold all the items, or the loot table.
bool block_entities_transfer(placed_column_t before, const block_column_t *after,
                             buffer_t *payloads, int *count, cr_error *error);
