// Chooses which level of the terrain LOD is drawn where, in the manner of CDLOD.
//
// Each level covers a disc around the eye, inside the disc of the next coarser level. Square
// patches are picked from a quadtree. Towards the edge of its disc a level morphs into the next
// one, so the two meet without cracks, and nothing pops as the eye moves.
#pragma once

#include "render/frame.h"
#include "view/lod/terrain_lod.h"

enum { LOD_PATCH_SIDE = LOD_TILE_SIDE / 2 }; // must match lod.vert

#define LOD_MORPH_START 0.7f // of a level's radius

enum { LOD_COARSEST = 2 };

// Returns n, where a patch's grid has a vertex at every 2^n texels.
static inline int lod_coarseness(const cr_graphics *graphics) {
    return (graphics->detail_distance < 128) + (graphics->detail_distance < 512);
}

// The radius of each level's disc, in blocks. A disc grows as its tiles arrive.
typedef struct {
    int top_level;
    float radii[LOD_LEVEL_COUNT];
} lod_radii_t;

// Grows or shrinks the discs to the tiles that are ready. Returns whether any radius changed.
bool lod_radii_update(lod_radii_t *reach, const terrain_lod_t *lod, int distance,
                      const double eye[AXIS_COUNT], double seconds);

typedef struct {
    int32_t x, z; // of its first texel
    int32_t level;
    float distance;
} lod_patch_t;

typedef ARRAY_OF(lod_patch_t) lod_patch_list_t;

// Lists the patches in view, nearest first. Returns false if memory ran out.
bool lod_select_patches(const lod_radii_t *reach, const frame_t *frame, lod_patch_list_t *patches);
