// Which properties worlds before 1.13 left unstored: shared by the id table's two directions.
#pragma once

#include "content/block/registry.h"

// The state with every such property at its default.
state_t id_without_derived(const registry_t *registry, state_t state);

// Whether id_table_join has anything to work out for the block.
bool id_needs_joining(const block_t *block);

// Whether that depends on the blocks beside it, and not just on those above and below.
bool id_joins_sideways(const block_t *block);
