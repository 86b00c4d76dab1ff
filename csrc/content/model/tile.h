// A small software rasteriser that draws one side of a state's model as a 16 x 16 tile, with no GL.
// Maps and cross-sections are made of these tiles.
#pragma once

#include "content/model/models.h"

enum { TILE_SIDE = 16, TILE_PIXELS = TILE_SIDE * TILE_SIDE };

// A colour with premultiplied alpha. Each channel is from 0 to 1.
typedef struct {
    float channels[IMAGE_CHANNELS];
} rgba_t;

// The Porter-Duff "over" operator.
static inline rgba_t rgba_over(rgba_t near, rgba_t far) {
    const float clear = 1 - near.channels[IMAGE_ALPHA];
    for (int i = 0; i < IMAGE_CHANNELS; i++) near.channels[i] += far.channels[i] * clear;
    return near;
}

rgba_t rgba_scaled(rgba_t colour, float factor);

// Converts to 8-bit RGBA with straight alpha.
void rgba_to_bytes(rgba_t colour, uint8_t bytes[IMAGE_CHANNELS]);

typedef struct {
    const models_t *models;
    const registry_t *registry;
    state_t state;
    biome_t biome;
    int side; // the face that is towards the viewer
} tile_def_t;

// Top row first. From above, north is at the top.
void tile_draw(const tile_def_t *def, rgba_t pixels[TILE_PIXELS]);
rgba_t tile_mean(const tile_def_t *def);
