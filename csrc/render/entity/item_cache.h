// The item models that a renderer has needed so far, and their atlas as a texture.
#pragma once

#include "content/model/item_models.h"
#include "render/terrain/atlas_texture.h"
#include "world/world.h"

// Zeroed, it is safe to close.
typedef struct {
    item_models_t *models;
    const item_table_t *items; // the save's, which is loaded wherever there are stacks
    const atlas_t *block_atlas;
    atlas_texture_t texture; // which is not made until the atlas has a sprite
    int64_t time;            // of the animations
} item_cache_t;

// The world's block models must be baked. It reads no files yet.
bool item_cache_open(item_cache_t *cache, world_t *world, cr_error *error);
void item_cache_close(item_cache_t *cache);

// NULL for an empty stack, or if memory ran out.
const item_model_t *item_cache_model(item_cache_t *cache, item_stack_t stack);

// Uploads the sprites that models have added since the last call.
bool item_cache_upload(item_cache_t *cache, cr_error *error);

// Binds the texture to UNIT_ITEMS, with its animations at this time.
void item_cache_animate(item_cache_t *cache, int64_t time);
