// Where each block texture lies in one picture. A sprite's cell is aligned to its own size, and the
// shader goes no deeper than its own last mipmap, so no texel that is read mixes two sprites.
#pragma once

#include "content/model/texture/sprite.h"

enum { SPRITE_PLACEHOLDER = 0, NO_SPRITE = -1, ATLAS_SIZE_LIMIT = 8192 };

typedef struct {
    ARRAY_OF(sprite_t) sprites;
    name_map_t by_name;
    budget_t budget; // of all the packs together
    int size;
    int level_count;
    arena_t arena;
} atlas_t;

// Starts with the placeholder. Free it even if this fails.
bool atlas_start(atlas_t *atlas, const pack_stack_t *packs, cr_error *error);
void atlas_free(atlas_t *atlas);

// Loads a texture, unless it has been already. If the highest pack's file is broken, that is noted
// and the next one's is tried. Gives NO_SPRITE if no pack has the name, and the placeholder if none
// has a sound file. False only if memory ran out.
bool atlas_add(atlas_t *atlas, const pack_stack_t *packs, const char *name, int *sprite,
               cr_error *error);

// Places the sprites, halving the largest until they all fit.
bool atlas_pack(atlas_t *atlas, pack_stack_t *packs, cr_error *error);

// From 0 to 1 across a sprite, to 0 to 1 across the atlas.
void atlas_coordinates(const atlas_t *atlas, int sprite, const float within[2], float result[2]);
