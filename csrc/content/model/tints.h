// The colours that biomes give to grass, leaves and water.
#pragma once

#include "content/model/models.h"

// Fills biome_colours from the packs' colour maps. False only if memory ran out.
bool tints_load(models_t *models, const registry_t *registry, const pack_stack_t *packs,
                cr_error *error);

// The tint that a tinted sprite takes from its block's.
tint_t tint_for(const models_t *models, int sprite, tint_t tint);

// In the default biome.
uint32_t tint_colour(const models_t *models, tint_t tint);
