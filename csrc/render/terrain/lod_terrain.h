// Distant land on the GPU: for each level of detail, a layer of textures that wraps around the eye.
#pragma once

#include "render/gl/gl.h"
#include "render/terrain/lod_plan.h"

// All zeros is none.
typedef struct {
    terrain_lod_t *lod;
    int distance;
    GLuint heights, tops, sides, steps;
    GLuint vertex_array, indices, patches;
    far_reach_t reach;
    far_patches_t plan;
} far_land_t;

// Opens, changes or closes it, to suit `far_distance`.
bool far_land_fit(far_land_t *land, world_t *world, int distance, cr_error *error);
void far_land_close(far_land_t *land);

// Uploads some of the tiles that are ready, and lets each level spread over them. Never waits. True
// if that changes what is drawn.
bool far_land_stream(far_land_t *land, const double eye[AXIS_COUNT], double seconds);

// For waiting, along with terrain_lod_wait: uploads all that is ready; and says if that was the
// last, in which case every level has spread.
void far_land_upload(far_land_t *land);
bool far_land_is_settled(far_land_t *land, const double eye[AXIS_COUNT]);

// With the program in use. Returns how many quads that took.
int64_t far_land_draw(far_land_t *land, int coarseness);

// Of its textures.
int64_t far_land_bytes(const far_land_t *land);
