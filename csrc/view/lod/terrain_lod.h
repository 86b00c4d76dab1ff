// The distant land around a moving eye, kept built at each level of detail, nearest first. Like a
// view, it knows nothing of GL, and hands out tiles that a renderer takes at its own pace.
//
// It has threads of its own, which the system runs only when the others have nothing to do. So no
// tile, however many stored chunks it has to read, is ever in the way of a near chunk or an edit.
#pragma once

#include "view/lod/lod_tile.h"
#include "world/world.h"

enum {
    FAR_DISTANCE_LIMIT = 4096,
    LOD_LEVEL_REACH = FAR_DISTANCE_LIMIT >> (LOD_LEVEL_COUNT - 1), // in a level's own texels
    LOD_LEAD = LOD_TILE_SIDE, // built beyond that, in time for the eye
    // A level's tiles lie in a square that wraps around.
    LOD_WINDOW_TILES = 2 * (LOD_LEVEL_REACH + LOD_LEAD) / LOD_TILE_SIDE + 2,
};

typedef struct terrain_lod terrain_lod_t;

// The coarsest level that a distance needs.
static inline int lod_top_level(int distance) {
    int level = 0;
    while (LOD_LEVEL_REACH << level < distance) level++;
    return level;
}

// `distance` is in blocks.
terrain_lod_t *terrain_lod_open(world_t *world, int distance, cr_error *error);
void terrain_lod_close(terrain_lod_t *lod);

// Collects finished tiles, and starts others. Never waits.
void terrain_lod_advance(terrain_lod_t *lod, const double eye[AXIS_COUNT]);

// The same, but waits until there is some tile to take, unless all have been taken.
bool terrain_lod_wait(terrain_lod_t *lod, const double eye[AXIS_COUNT], cr_error *error);

// The next to be uploaded, which the caller frees; or NULL.
lod_tile_t *terrain_lod_take(terrain_lod_t *lod);

// How far from the eye, in blocks, every tile of a level has been taken. INFINITY if all have.
float terrain_lod_ready_radius(const terrain_lod_t *lod, int level, const double eye[AXIS_COUNT]);

// As of the last advance.
bool terrain_lod_is_complete(const terrain_lod_t *lod);
