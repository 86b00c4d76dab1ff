// Writing a world out as another, perhaps in another format.
#pragma once

#include "craton/storage.h"
#include "world/world.h"

bool world_convert(world_t *world, const cr_copy_def *def, cr_copy_report *report, cr_error *error);
