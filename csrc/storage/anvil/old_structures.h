// Upgrades a chunk's record of generated structures, such as villages, from its form in 1.13 to
// 1.18.1. Since 1.18.2 each variant has an id of its own, as in minecraft:village_desert.
#pragma once

#include "storage/anvil/stored_chunk.h"

// Appends the chunk's `structures` tag in today's form, if it has one in an older form. Starts that
// Minecraft marked as invalid are left out. A mod's structure keeps its name.
bool old_structures_put(buffer_t *out, const stored_chunk_t *chunk, cr_error *error);
