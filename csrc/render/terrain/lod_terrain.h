// Draws the terrain LOD. Its data is a clipmap: four texture arrays with a layer for each level,
// addressed modulo their size, so that a moving eye only replaces tiles at the edges.
#pragma once

#include "render/gl/gl.h"
#include "render/terrain/lod_selection.h"

// All zeros means that it is off.
typedef struct {
    terrain_lod_t *lod;
    int distance;
    GLuint heights, tops, sides, steps;
    GLuint vertex_array, indices, patches;
    lod_radii_t reach;
    lod_patch_list_t selected;
} lod_renderer_t;

// Opens, resizes or closes it to match `distance`.
bool lod_renderer_resize(lod_renderer_t *terrain, world_t *world, int distance, cr_error *error);
void lod_renderer_close(lod_renderer_t *terrain);

// Uploads some of the finished tiles, and grows each level over them. It never waits. Returns
// whether the picture changes.
bool lod_renderer_stream(lod_renderer_t *terrain, const double eye[AXIS_COUNT], double seconds);

// For callers that wait with terrain_lod_wait(). The first uploads every finished tile. The second
// returns whether none is outstanding, and if so grows every level to its full radius.
void lod_renderer_upload(lod_renderer_t *terrain);
bool lod_renderer_is_complete(lod_renderer_t *terrain, const double eye[AXIS_COUNT]);

// The caller must have bound the program. Returns the number of quads drawn.
int64_t lod_renderer_draw(lod_renderer_t *terrain, int coarseness);

// The GPU memory that its textures take.
int64_t lod_renderer_bytes(const lod_renderer_t *terrain);
