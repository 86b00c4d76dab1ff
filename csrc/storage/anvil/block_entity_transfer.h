// Keeps a block entity's contents when its block becomes another that can hold them.
#pragma once

#include "storage/anvil/foreign_tags.h"

// Appends the payloads of those that outlast an edit in this way, each with its new block's id, and
// adds their number to `count`. They follow `before`'s version.
//
// Blocks with one kind of block entity share it, signs take each other's text, and containers each
// other's items. Stacks past a container's last slot move to free ones. Too few is a failure.
bool block_entities_transfer(placed_column_t before, const block_column_t *after,
                             buffer_t *payloads, int *count, cr_error *error);
