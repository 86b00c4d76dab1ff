// What every pass of one frame needs: the camera, the air, and what the eye is in.
//
// Everything is drawn relative to the eye, so that floats stay small wherever that is.
#pragma once

#include "chunk/terrain.h"
#include "craton/picture.h"
#include "render/sky/atmosphere.h"

#define NEAR_PLANE 0.08f
#define FAR_LAND_NEAR_PLANE 2.0f

// A box that is drawn alone, with no perspective and no sky.
typedef struct {
    cr_box box;
    uint8_t background[3];
} box_view_t;

typedef struct {
    cr_render_def def;
    extent_t extent;
    bool is_skyless;
    block_pos_t eye_block;
    vec3 forward, right, up; // the last two reach the picture's edges from one block ahead
    mat4 view_projection;
    float far_plane;

    atmosphere_t air;
    fluid_t medium;
    bool is_in_wall;          // and so sees through it, since a face has no back
    float sky_light, glow;    // at the eye, from 0 to 1
    float fog_start, fog_end; // between which near land dissolves into what is behind it
    bool has_far_land;
    float far_land_plane; // its own far plane

    block_pos_t aimed_block;
    shape_t aimed_shape; // empty if none is outlined

    const box_view_t *box_view; // or NULL
    float focus, radius;        // of the sphere around it, whose middle lies straight ahead
} frame_t;

bool frame_check_def(const cr_render_def *def, cr_error *error);
void frame_prepare(frame_t *frame, const cr_render_def *def, const terrain_t *terrain);
void frame_prepare_box_view(frame_t *frame, const cr_render_def *def, const box_view_t *box_view,
                            extent_t extent);

// Distant land then takes over where the near land ends: within this many blocks, all is here.
void frame_set_filled_radius(frame_t *frame, float radius);

// 0 if near land reaches as far.
int frame_far_distance(const cr_render_def *def);

// From how far off sections are drawn merged. INFINITY if none is, and their meshes need not be.
float frame_merging_distance(const cr_render_def *def);

// Roughly how bright a small thing in that cell looks, from 0 to 1.
float frame_brightness(const frame_t *frame, const terrain_t *terrain, block_pos_t at);

// The cosine of the angle from the middle of the picture to its corner.
float frame_corner_cosine(const frame_t *frame);

static inline void frame_relative(const frame_t *frame, block_pos_t block, vec3 relative) {
    relative[AXIS_X] = (float)(block.x - frame->def.eye[AXIS_X]);
    relative[AXIS_Y] = (float)(block.y - frame->def.eye[AXIS_Y]);
    relative[AXIS_Z] = (float)(block.z - frame->def.eye[AXIS_Z]);
}
