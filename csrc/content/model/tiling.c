#include "content/model/tiling.h"

#include <assert.h>

enum { DEPTH_STEPS = 16 }; // a face between two sixteenths is rare, and is left unmerged

static bool is_zero_or_one(float value) { return value == 0 || value == 1; }

// Whether a face fills its cell's square with the whole of its sprite, and so can repeat.
static bool can_repeat(const geometry_t *shape) {
    if (!shape->aligned || shape->is_fluid || shape->emission) return false;
    if (shape->shade_facing != FACE_NONE) return false;
    for (int i = 0; i < 2; i++) {
        const int axis = FACE_TANGENTS[shape->facing][i];
        const bool fills_cell = shape->position[0][axis] == 0 && shape->position[2][axis] == 1;
        const bool fills_sprite =
            is_zero_or_one(shape->uv[0][i]) && shape->uv[0][i] + shape->uv[2][i] == 1;
        if (!fills_cell || !fills_sprite) return false;
    }
    return true;
}

static bool fills_atlas_cell(const sprite_t *sprite) {
    return sprite->animation.frame_width == sprite->size.width &&
           sprite->animation.frame_height == sprite->size.height;
}

static uint32_t tiling_of(const models_t *models, const template_t *face) {
    const geometry_t *shape = &models->geometry.items[face->geometry];
    if (!can_repeat(shape)) return NO_TILING;
    if (!fills_atlas_cell(&models->atlas.sprites.items[face->sprite])) return NO_TILING;
    const float depth = geometry_depth(shape) * DEPTH_STEPS;
    if (depth < 0 || depth > DEPTH_STEPS || depth != (float)(int)depth) return NO_TILING;
    const int plane = shape->facing * (DEPTH_STEPS + 1) + (int)depth;
    const int tiling = 1 + face->sprite * FACE_COUNT * (DEPTH_STEPS + 1) + plane;
    assert(tiling < 1 << TILING_BITS);
    return (uint32_t)tiling;
}

void assign_tilings(models_t *models) {
    for (int i = 0; i < models->templates.count; i++)
        models->templates.items[i].tiling = tiling_of(models, &models->templates.items[i]);
}
