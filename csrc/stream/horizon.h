// The distant land around a moving eye, kept built at each level of detail, nearest first. Like a
// view, it knows nothing of GL, and hands out tiles that a renderer takes at its own pace.
//
// It has threads of its own, which the system runs only when the others have nothing to do. So no
// tile, however many stored chunks it has to read, is ever in the way of a near chunk or an edit.
#pragma once

#include "stream/far_tile.h"
#include "stream/world.h"

enum {
    FAR_DISTANCE_LIMIT = 4096,
    FAR_LEVEL_REACH = FAR_DISTANCE_LIMIT >> (FAR_LEVEL_COUNT - 1), // in a level's own texels
    FAR_LEAD = FAR_TILE_SIDE, // built beyond that, in time for the eye
    // A level's tiles lie in a square that wraps around.
    FAR_WINDOW_TILES = 2 * (FAR_LEVEL_REACH + FAR_LEAD) / FAR_TILE_SIDE + 2,
};

// The coarsest level that a distance needs.
static inline int far_top_level(int distance) {
    int level = 0;
    while (FAR_LEVEL_REACH << level < distance) level++;
    return level;
}

// A world has at most one that hears of its edits: the first. `distance` is in blocks.
horizon_t *horizon_open(world_t *world, int distance, cr_error *error);
void horizon_close(horizon_t *horizon);

// Collects finished tiles, and starts others. Never waits.
void horizon_advance(horizon_t *horizon, const double eye[AXIS_COUNT]);

// The same, but waits until there is some tile to take, unless all have been taken.
bool horizon_wait(horizon_t *horizon, const double eye[AXIS_COUNT], cr_error *error);

// The next to be uploaded, which the caller frees; or NULL.
far_tile_t *horizon_take(horizon_t *horizon);

// How far from the eye, in blocks, every tile of a level has been taken. INFINITY if all have.
float horizon_ready_radius(const horizon_t *horizon, int level, const double eye[AXIS_COUNT]);

// As of the last advance.
bool horizon_is_complete(const horizon_t *horizon);

// For edits. `horizon` may be NULL.
void horizon_note_change(horizon_t *horizon, chunk_pos_t chunk);
