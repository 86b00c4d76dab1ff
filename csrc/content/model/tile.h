// A state as a small flat picture, drawn from its baked model without GL: for maps and sections.
#pragma once

#include "content/model/models.h"

enum { TILE_SIDE = 16, TILE_PIXELS = TILE_SIDE * TILE_SIDE };

// Red, green and blue, already multiplied by alpha, and alpha: each from 0 to 1.
typedef struct {
    float channels[IMAGE_CHANNELS];
} paint_t;

// Lays one paint over another.
static inline paint_t paint_over(paint_t near, paint_t far) {
    const float clear = 1 - near.channels[IMAGE_ALPHA];
    for (int i = 0; i < IMAGE_CHANNELS; i++) near.channels[i] += far.channels[i] * clear;
    return near;
}

paint_t paint_scaled(paint_t paint, float factor);

// As RGBA that is not multiplied.
void paint_store(paint_t paint, uint8_t bytes[IMAGE_CHANNELS]);

typedef struct {
    const models_t *models;
    const registry_t *registry;
    state_t state;
    biome_t biome;
    int side; // the face that looks at the viewer
} tile_def_t;

// Top row first. From above, north is at the top.
void tile_draw(const tile_def_t *def, paint_t pixels[TILE_PIXELS]);
paint_t tile_mean(const tile_def_t *def);
