// The terrain LOD: a height field that stands in for the terrain beyond the view distance.
//
// It is a clipmap. Each level covers LOD_LEVEL_RADIUS of its own texels around the eye, so each is
// half as detailed as the one before and reaches twice as far. A level is divided into tiles, kept
// in a toroidal grid. A tile is built by sampling the generator, then overwriting the chunks that
// are stored, and then those with unsaved edits. A later edit sends a patch of one chunk to each
// level. Like a view, this knows nothing of GL, and queues tiles that a renderer takes at its own
// pace.
//
// Tiles are built on background threads, which the system runs only when the others are idle. So a
// tile never delays a near chunk or an edit, however many stored chunks it has to read.
#pragma once

#include "view/lod/lod_tile.h"
#include "world/world.h"

enum {
    FAR_DISTANCE_LIMIT = 4096,
    LOD_LEVEL_RADIUS = FAR_DISTANCE_LIMIT >> (LOD_LEVEL_COUNT - 1), // in a level's own texels
    LOD_PREFETCH_MARGIN = LOD_TILE_SIDE, // built beyond that, ahead of a moving eye
    // The side of a level's toroidal grid.
    LOD_WINDOW_TILES = 2 * (LOD_LEVEL_RADIUS + LOD_PREFETCH_MARGIN) / LOD_TILE_SIDE + 2,
};

typedef struct terrain_lod terrain_lod_t;

// The coarsest level that a distance needs.
static inline int lod_top_level(int distance) {
    int level = 0;
    while (LOD_LEVEL_RADIUS << level < distance) level++;
    return level;
}

// `distance` is in blocks.
terrain_lod_t *terrain_lod_open(world_t *world, int distance, cr_error *error);
void terrain_lod_close(terrain_lod_t *lod);

// Collects finished tiles, and starts others. Never waits.
void terrain_lod_advance(terrain_lod_t *lod, const double eye[AXIS_COUNT]);

// The same, but waits until there is a tile to take, or all have been taken.
bool terrain_lod_wait(terrain_lod_t *lod, const double eye[AXIS_COUNT], cr_error *error);

// The next tile or patch to upload, which the caller frees; or NULL.
lod_tile_t *terrain_lod_take(terrain_lod_t *lod);

// How far from the eye, in blocks, every tile of a level has been taken. INFINITY if all have.
float terrain_lod_ready_radius(const terrain_lod_t *lod, int level, const double eye[AXIS_COUNT]);

// As of the last advance.
bool terrain_lod_is_complete(const terrain_lod_t *lod);
