// Which level of distant land is drawn where. Each covers a disc within the next, and towards its
// rim it turns by degrees into that next one. So the two meet exactly, and a moving eye sees no
// pop.
#pragma once

#include "render/frame.h"
#include "view/lod/terrain_lod.h"

enum { FAR_PATCH_SIDE = LOD_TILE_SIDE / 2 }; // far.vert agrees

#define FAR_MORPH_START 0.7f // of a level's radius

enum { FAR_COARSEST = 2 };

// Its grid has a vertex at every 2^n texels.
static inline int far_coarseness(const cr_graphics *graphics) {
    return (graphics->detail_distance < 128) + (graphics->detail_distance < 512);
}

// In blocks. A level's disc grows as its tiles arrive; the coarsest one's is the horizon.
typedef struct {
    int top_level;
    float radii[LOD_LEVEL_COUNT];
} far_reach_t;

// True if any radius has changed.
bool far_reach_spread(far_reach_t *reach, const terrain_lod_t *lod, int distance,
                      const double eye[AXIS_COUNT], double seconds);

typedef struct {
    int32_t x, z; // of its first texel
    int32_t level;
    float distance;
} far_patch_t;

typedef ARRAY_OF(far_patch_t) far_patches_t;

// Those in view, nearest first. False if memory ran out.
bool far_plan_patches(const far_reach_t *reach, const frame_t *frame, far_patches_t *patches);
