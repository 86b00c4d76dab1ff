// Fluids have no models: their faces are made here, and the mesher lowers them to the surface.
#pragma once

#include "content/model/parts.h"

// `still` is the sprite of the level surface. If its name ends in "_still", the one that ends in
// "_flow" serves the rest. Water that a block holds lies a hair inside the block's own faces.
bool fluid_model_add(parts_t *parts, int still, tint_t tint, bool is_held, int *look,
                     cr_error *error);
