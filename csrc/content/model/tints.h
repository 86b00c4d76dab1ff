// The colours that biomes give to grass, leaves and water.
#pragma once

#include "content/model/models.h"

// Fills models->biome_colours from the packs' colour maps. False only if memory ran out.
bool tints_load(models_t *models, const registry_t *registry, const pack_stack_t *packs,
                cr_error *error);

// The tint for a tinted face with this sprite: its block's `tint`, or NO_TINT if the texture should
// be drawn as it is.
tint_t tint_for(const models_t *models, int sprite, tint_t tint);

// The same for a sprite of any atlas.
tint_t tint_for_image(const models_t *models, const sprite_t *texture, tint_t tint);

// Converts a face entry's tint to 0xRRGGBB.
uint32_t unpack_tint(uint16_t tint);

// A tint's colour in the default biome, as 0xRRGGBB.
uint32_t tint_colour(const models_t *models, tint_t tint);
