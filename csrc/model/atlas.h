// All block textures in one picture. Each sprite has a square power-of-two cell aligned to its own
// size, so no mipmap level mixes two sprites.
#pragma once

#include "base/map.h"
#include "pack/image.h"
#include "pack/stack.h"

// How a quad is drawn, which its sprite's alpha decides.
typedef enum { LAYER_SOLID, LAYER_CUTOUT, LAYER_TRANSLUCENT, LAYER_COUNT } layer_t;

enum { ATLAS_LEVELS = 5 }; // the smallest cell, 16 pixels, ends as one

typedef struct {
    image_t image; // until the atlas is packed
    layer_t layer;
    int x, y, size; // the cell, in pixels
} sprite_t;

typedef struct {
    ARRAY_OF(sprite_t) sprites;
    name_map_t by_name;
    int size;
    uint8_t *levels[ATLAS_LEVELS]; // RGBA
} atlas_t;

// Loads a texture such as "block/stone", unless it has been already.
bool atlas_add(atlas_t *atlas, const pack_stack_t *packs, const char *name, int *sprite,
               cr_error *error);

// Places the sprites and draws every level.
bool atlas_pack(atlas_t *atlas, cr_error *error);

// From 0 to 1 across a sprite, to 0 to 1 across the atlas.
void atlas_coordinates(const atlas_t *atlas, int sprite, const float within[2], float result[2]);

void atlas_free(atlas_t *atlas);
