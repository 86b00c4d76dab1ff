// Explosions, by Minecraft's rules.
#pragma once

#include "sim/entity/entity_chunks.h"

// Hurts and throws the players and entities around, and then destroys blocks. `seed` decides the
// random choices. It adds a measure of what it has done to `*work`, in which reading a cell is 1.
bool explode(entities_t *entities, const double centre[AXIS_COUNT], double power, uint64_t seed,
             int64_t *work, cr_error *error);
