// Fluids have no model files. Their faces are generated here as a full cube, whose top the mesher
// lowers to the fluid's height.
#pragma once

#include "content/model/parts.h"

// `still` is the sprite of a level surface. If its name ends in "_still", the matching "_flow"
// sprite is used for sides and slopes. With `is_waterlogged`, the faces are slightly inset, so that
// they do not z-fight with the block's own.
bool fluid_model_add(parts_t *parts, int still, tint_t tint, bool is_waterlogged, int *model_index,
                     cr_error *error);
