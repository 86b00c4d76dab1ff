// Reports the progress of a long call to the world's callback, which may cancel it.
#pragma once

#include "world/world.h"

// Returns false if the callback cancels. Call it only where the world is consistent, so that the
// work can stop there.
bool world_report(const world_t *world, int64_t done, int64_t total, cr_error *error);
