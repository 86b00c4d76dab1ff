// The blocks that packs add: by a YAML definition, or by a blockstate alone.
#pragma once

#include "content/block/definition/definition.h"
#include "content/pack/stack.h"

bool pack_blocks_load(block_loader_t *loader, const pack_stack_t *packs, cr_error *error);
