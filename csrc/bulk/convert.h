// Converts a world: writes its stored chunks out as a new world, in Craton's format or Alpha's.
#pragma once

#include "craton/storage.h"
#include "world/world.h"

bool world_convert(world_t *world, const cr_copy_def *def, cr_copy_report *report, cr_error *error);
