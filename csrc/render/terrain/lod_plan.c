#include "render/terrain/lod_plan.h"

#include <stdlib.h>

enum {
    EDGE_TEXELS = 12, // that a triangle or a filter may read beyond the point that it draws
    PATCH_DIAGONAL = 3 * FAR_PATCH_SIDE / 2,
    SIDE_PLANES = 4,
};

#define SPREAD_SECONDS 0.6 // for a disc to grow by its full radius
#define SUNKEN_WIDTH 8.0f  // of the slope down which far.vert leads it, under the near land

// A finer level's disc, with all of the patches that it replaces, must lie where the coarser one
// has not begun to turn.
static float room_within(const far_reach_t *reach, int level) {
    const float start = reach->radii[level] * (level == reach->top_level ? 1 : FAR_MORPH_START);
    return fmaxf(start - (float)((PATCH_DIAGONAL + EDGE_TEXELS) << level), 0);
}

bool far_reach_spread(far_reach_t *reach, const terrain_lod_t *lod, int distance,
                      const double eye[AXIS_COUNT], double seconds) {
    bool has_changed = false;
    reach->top_level = lod_top_level(distance);
    for (int level = reach->top_level; level >= 0; level--) {
        const float full = fminf((float)(LOD_LEVEL_REACH << level), (float)distance);
        const float ready =
            terrain_lod_ready_radius(lod, level, eye) - (float)(EDGE_TEXELS << level);
        const float grown = reach->radii[level] + full * (float)fmin(seconds / SPREAD_SECONDS, 1);
        const float room = level == reach->top_level ? full : room_within(reach, level + 1);
        const float radius = fmaxf(fminf(fminf(full, ready), fminf(grown, room)), 0);
        has_changed |= radius != reach->radii[level];
        reach->radii[level] = radius;
    }
    return has_changed;
}

typedef struct {
    const far_reach_t *reach;
    const frame_t *frame;
    vec4 planes[FACE_COUNT];
    far_patches_t *patches;
} chooser_t;

static bool is_in_view(const chooser_t *chooser, vec3 box[2]) {
    for (int i = 0; chooser->frame->def.graphics.culling && i < SIDE_PLANES; i++) {
        const float *plane = chooser->planes[i];
        float margin = plane[3];
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            margin += plane[axis] * box[plane[axis] > 0][axis];
        if (margin < 0) return false;
    }
    return true;
}

static float nearest_in(vec3 box[2]) {
    return hypotf(fmaxf(fmaxf(box[0][AXIS_X], -box[1][AXIS_X]), 0),
                  fmaxf(fmaxf(box[0][AXIS_Z], -box[1][AXIS_Z]), 0));
}

static float farthest_in(vec3 box[2]) {
    return hypotf(fmaxf(-box[0][AXIS_X], box[1][AXIS_X]), fmaxf(-box[0][AXIS_Z], box[1][AXIS_Z]));
}

static bool choose(chooser_t *chooser, int level, int32_t x, int32_t z) {
    const frame_t *frame = chooser->frame;
    const int texel = 1 << level;
    const float size = (float)(FAR_PATCH_SIDE * texel);
    vec3 box[2];
    frame_relative(frame, (block_pos_t){x * texel, frame->extent.min_y, z * texel}, box[0]);
    glm_vec3_add(box[0], (vec3){size, (float)frame->extent.height, size}, box[1]);
    const float distance = nearest_in(box);
    if (distance >= chooser->reach->radii[chooser->reach->top_level] ||
        farthest_in(box) < frame->fog_start - SUNKEN_WIDTH || !is_in_view(chooser, box))
        return true;
    if (level == 0 || distance >= chooser->reach->radii[level - 1])
        return array_push(chooser->patches, (far_patch_t){x, z, level, distance});
    for (int i = 0; i < 4; i++)
        if (!choose(chooser, level - 1, 2 * x + i % 2 * FAR_PATCH_SIDE,
                    2 * z + i / 2 * FAR_PATCH_SIDE))
            return false;
    return true;
}

static int compare_patches(const void *a, const void *b) {
    const float first = ((const far_patch_t *)a)->distance;
    const float second = ((const far_patch_t *)b)->distance;
    return (first > second) - (first < second);
}

bool far_plan_patches(const far_reach_t *reach, const frame_t *frame, far_patches_t *patches) {
    chooser_t chooser = {reach, frame, .patches = patches};
    glm_frustum_planes((vec4 *)frame->view_projection, chooser.planes);
    const int top = reach->top_level;
    const int radius = (int)reach->radii[top] + 1;
    const block_pos_t eye = frame->eye_block;
    patches->count = 0;
    for (int z = ((eye.z - radius) >> top) & -FAR_PATCH_SIDE; z <= (eye.z + radius) >> top;
         z += FAR_PATCH_SIDE)
        for (int x = ((eye.x - radius) >> top) & -FAR_PATCH_SIDE; x <= (eye.x + radius) >> top;
             x += FAR_PATCH_SIDE)
            if (!choose(&chooser, top, x, z)) return false;
    if (patches->count > 0)
        qsort(patches->items, (size_t)patches->count, sizeof(far_patch_t), compare_patches);
    return true;
}
