// Telling the world's user how far a long call has got, and letting them stop it.
#pragma once

#include "world/world.h"

// False if the user asks to stop. The world must be in a state that can be left as it is.
bool world_report(const world_t *world, int64_t done, int64_t total, cr_error *error);
