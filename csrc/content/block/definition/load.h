// Fills a registry: the built-in biomes and blocks, and then the packs' blocks, sorted by name.
#pragma once

#include "content/block/registry.h"
#include "content/pack/stack.h"

// The result is sealed. A pack's broken definition costs that block, and goes into the stack's
// findings.
registry_t *registry_load(pack_stack_t *packs, cr_error *error);
