// The pack checker. Baking reads only the files that some block uses. This reads every file of one
// pack, with the same parsers, and also reports what they would silently ignore.
#pragma once

#include "content/block/registry.h"
#include "content/pack/stack.h"
#include "craton/packs.h"

// What is wrong goes into the stack's findings.
bool audit_last_pack(const registry_t *registry, pack_stack_t *packs, const cr_progress *progress,
                     cr_pack_counts *counts, cr_error *error);
