// Filling and emptying buckets. Cauldrons and powder snow are among the blocks' uses.
#pragma once

#include "sim/home/use.h"

use_handler_t bucket_use;

// Whether the cell is in the Nether, where water boils away and a wet sponge dries.
bool water_evaporates_at(const world_t *world, block_pos_t at);
