// The properties that worlds before 1.13 did not store with a block, but derived from its
// neighbours. The id table needs to know them both to read and to write a block.
#pragma once

#include "content/block/registry.h"

// The state with every derived property at its default.
state_t id_without_derived(const registry_t *registry, state_t state);

// Whether the block has any property that id_table_join derives.
bool id_needs_joining(const block_t *block);

// Whether those depend on the blocks beside it, and not just on those above and below.
bool id_joins_sideways(const block_t *block);
