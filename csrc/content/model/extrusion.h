// Turns a sprite into a slab one sixteenth of a block thick, with the outline of its pixels.
#pragma once

#include "content/model/item_models.h"

// These add quads for one layer of a flat item. Higher layers are slightly thicker, so that they
// cover the lower ones. False if memory ran out.
bool extrusion_add_faces(item_model_t *model, int sprite, int layer, uint32_t tint);
bool extrusion_add_edges(item_model_t *model, int sprite, int layer, uint32_t tint);
