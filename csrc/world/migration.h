// Migrates one of Craton's worlds from an earlier save format to the current one.
#pragma once

#include "world/world.h"

// The world must be writable, and just opened. If this is cut short, the world still has its old
// format, and every chunk that was rewritten is valid in both.
bool world_migrate(world_t *world, cr_error *error);
