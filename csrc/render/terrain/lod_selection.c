#include "render/terrain/lod_selection.h"

#include <stdlib.h>

enum {
    EDGE_TEXELS = 12, // how far past a point a triangle or a filter may read
    PATCH_DIAGONAL = 3 * LOD_PATCH_SIDE / 2,
    SIDE_PLANES = 4,
};

#define GROWTH_SECONDS 0.6 // the time for a level to grow to its full radius
#define SUNKEN_WIDTH 8.0f  // of the slope with which lod.vert sinks the LOD below the chunks

// The largest radius for the next finer level. That level, and all the patches that it replaces,
// must lie where this one has not begun to morph.
static float finer_radius_limit(const lod_radii_t *reach, int level) {
    const float start = reach->radii[level] * (level == reach->top_level ? 1 : LOD_MORPH_START);
    return fmaxf(start - (float)((PATCH_DIAGONAL + EDGE_TEXELS) << level), 0);
}

bool lod_radii_update(lod_radii_t *reach, const terrain_lod_t *lod, int distance,
                      const double eye[AXIS_COUNT], double seconds) {
    bool has_changed = false;
    reach->top_level = lod_top_level(distance);
    for (int level = reach->top_level; level >= 0; level--) {
        const float full = fminf((float)(LOD_LEVEL_RADIUS << level), (float)distance);
        const float ready =
            terrain_lod_ready_radius(lod, level, eye) - (float)(EDGE_TEXELS << level);
        const float grown = reach->radii[level] + full * (float)fmin(seconds / GROWTH_SECONDS, 1);
        const float room = level == reach->top_level ? full : finer_radius_limit(reach, level + 1);
        const float radius = fmaxf(fminf(fminf(full, ready), fminf(grown, room)), 0);
        has_changed |= radius != reach->radii[level];
        reach->radii[level] = radius;
    }
    return has_changed;
}

typedef struct {
    const lod_radii_t *reach;
    const frame_t *frame;
    vec4 planes[FACE_COUNT];
    lod_patch_list_t *patches;
} selector_t;

static bool is_in_view(const selector_t *selector, vec3 box[2]) {
    if (!selector->frame->def.graphics.culling) return true;
    for (int i = 0; i < SIDE_PLANES; i++) {
        const float *plane = selector->planes[i];
        float margin = plane[3];
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            margin += plane[axis] * box[plane[axis] > 0][axis];
        if (margin < 0) return false;
    }
    return true;
}

static float nearest_in(vec3 box[2]) {
    return glm_vec2_norm((vec2){glm_max(glm_max(box[0][AXIS_X], -box[1][AXIS_X]), 0),
                                glm_max(glm_max(box[0][AXIS_Z], -box[1][AXIS_Z]), 0)});
}

static float farthest_in(vec3 box[2]) {
    return glm_vec2_norm(
        (vec2){glm_max(-box[0][AXIS_X], box[1][AXIS_X]), glm_max(-box[0][AXIS_Z], box[1][AXIS_Z])});
}

// Adds a patch if it is visible, or its four children if it reaches into the next finer level.
static bool select_patch(selector_t *selector, int level, int32_t x, int32_t z) {
    const frame_t *frame = selector->frame;
    const int texel = 1 << level;
    const float size = (float)(LOD_PATCH_SIDE * texel);
    vec3 box[2];
    frame_relative(frame, (block_pos_t){x * texel, frame->extent.min_y, z * texel}, box[0]);
    glm_vec3_add(box[0], (vec3){size, (float)frame->extent.height, size}, box[1]);
    const float distance = nearest_in(box);
    const bool is_too_far = distance >= selector->reach->radii[selector->reach->top_level];
    if (is_too_far) return true;
    const bool is_under_chunks = farthest_in(box) < frame->fog_start - SUNKEN_WIDTH;
    if (is_under_chunks || !is_in_view(selector, box)) return true;
    if (level == 0 || distance >= selector->reach->radii[level - 1])
        return array_push(selector->patches, (lod_patch_t){x, z, level, distance});
    for (int i = 0; i < 4; i++)
        if (!select_patch(selector, level - 1, 2 * x + i % 2 * LOD_PATCH_SIDE,
                          2 * z + i / 2 * LOD_PATCH_SIDE))
            return false;
    return true;
}

static int compare_patches(const void *a, const void *b) {
    const float first = ((const lod_patch_t *)a)->distance;
    const float second = ((const lod_patch_t *)b)->distance;
    return (first > second) - (first < second);
}

bool lod_select_patches(const lod_radii_t *reach, const frame_t *frame, lod_patch_list_t *patches) {
    selector_t selector = {reach, frame, .patches = patches};
    glm_frustum_planes((vec4 *)frame->view_projection, selector.planes);
    const int top = reach->top_level;
    const int radius = (int)reach->radii[top] + 1;
    const block_pos_t eye = frame->eye_block;
    patches->count = 0;
    for (int z = ((eye.z - radius) >> top) & -LOD_PATCH_SIDE; z <= (eye.z + radius) >> top;
         z += LOD_PATCH_SIDE)
        for (int x = ((eye.x - radius) >> top) & -LOD_PATCH_SIDE; x <= (eye.x + radius) >> top;
             x += LOD_PATCH_SIDE)
            if (!select_patch(&selector, top, x, z)) return false;
    if (patches->count > 0)
        qsort(patches->items, (size_t)patches->count, sizeof(lod_patch_t), compare_patches);
    return true;
}
