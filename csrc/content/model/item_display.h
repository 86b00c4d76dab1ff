// How an item's model is turned and scaled as an icon, on the ground and in the hand.
#pragma once

#include "content/model/item_models.h"
#include "content/model/model_file.h"

// Fills in `display` for a model that has its quads. It follows the `display` of the model's file,
// which may be NULL, and has defaults for the places that this leaves out.
void item_display_set(item_model_t *model, const model_file_t *file);
