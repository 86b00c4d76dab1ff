// The models of items, for icons, for the hand and for the ground.
//
// Each is baked when it is first asked for, and its textures are then added to an atlas of their
// own. So nothing is read for an item that is never drawn, and the block atlas stays as it is.
#pragma once

#include <cglm/cglm.h>

#include "content/content.h"
#include "content/item/stack.h"

typedef struct {
    geometry_t geometry;
    int sprite;    // NO_SPRITE for a plain colour
    uint32_t tint; // 0xRRGGBB
} item_quad_t;

typedef enum { DISPLAY_ICON, DISPLAY_GROUND, DISPLAY_HAND, DISPLAY_COUNT } display_place_t;

typedef struct {
    // Each takes the model's cell, from 0 to 1, to a space around the origin. An icon is one unit
    // wide, and is seen from +z.
    mat4 display[DISPLAY_COUNT];
    const atlas_t *atlas; // that of the blocks or that of the items
    ARRAY_OF(item_quad_t) quads;
    int edge_count; // the last quads, which only give a sprite its thickness
    bool is_flat;   // it is made of sprites
    bool is_lit_from_front;
    bool is_tool; // held by its handle
    bool is_translucent;
} item_model_t;

enum { CRACK_STAGES = 10 };

typedef struct item_models item_models_t;

// All four must outlive it. Problems in the packs' files are added to `findings`.
item_models_t *item_models_create(content_t *content, const registry_t *registry,
                                  const models_t *blocks, findings_t *findings);
void item_models_destroy(item_models_t *models);

// It has no sprites until a model needs one. A sprite never moves, but the atlas may grow.
const atlas_t *item_models_atlas(const item_models_t *models);

// A model lasts as long as the rest. Each of these gives NULL if memory ran out.

// The item's own model, or else its block's, or else a placeholder. The stack must not be empty.
const item_model_t *item_model_of_stack(item_models_t *models, const item_table_t *items,
                                        item_stack_t stack);
const item_model_t *item_model_of_state(item_models_t *models, state_t state);

// The state's faces, covered with the texture of one stage of mining.
const item_model_t *item_model_of_cracks(item_models_t *models, state_t state, int stage);
