// Finds the templates that greedy meshing (mesh/merge.h) can merge.
#pragma once

#include "content/model/models.h"

// Sets every template's `tiling`. The atlas must be packed.
void assign_tilings(models_t *models);
