// The parameters of one frame that every pass needs: the camera, the atmosphere, the fog, and what
// the eye is inside.
//
// Everything is drawn relative to the eye, so that floats keep their precision far from the origin.
#pragma once

#include "chunk/terrain.h"
#include "craton/picture.h"
#include "render/sky/atmosphere.h"

#define NEAR_PLANE 0.08f
#define LOD_NEAR_PLANE 2.0f

// An orthographic view of one box of blocks, with a plain background instead of the sky.
typedef struct {
    cr_box box;
    uint8_t background[3];
} box_view_t;

typedef struct {
    cr_render_def def;
    extent_t extent;
    bool is_skyless;
    int64_t animation_time; // in ticks, of textures, waves and clouds; at first, the time of day
    block_pos_t eye_block;
    vec3 forward, right, up; // `right` and `up` reach the picture's edges at a depth of one block
    mat4 view_projection;
    float far_plane;

    atmosphere_t atmosphere;
    fluid_t medium;               // the fluid that the eye is in
    bool is_in_wall;              // the eye sees through the block, since back faces are not drawn
    float sky_light, block_light; // at the eye, from 0 to 1
    float fog_start, fog_end;     // the distances between which chunks fade into the background
    bool has_lod;
    float lod_far_plane; // the far plane of the terrain LOD pass

    block_pos_t target_block;
    shape_t target_shape; // empty if none is outlined

    const box_view_t *box_view; // or NULL
    float focus, radius;        // the distance to the box's bounding sphere, and its radius
} frame_t;

bool frame_check_def(const cr_render_def *def, cr_error *error);
void frame_prepare(frame_t *frame, const cr_render_def *def, const terrain_t *terrain);
void frame_prepare_box_view(frame_t *frame, const cr_render_def *def, const box_view_t *box_view,
                            extent_t extent);

// Tells the frame that chunks are meshed only within `radius` blocks. The terrain LOD takes over
// from there.
void frame_set_filled_radius(frame_t *frame, float radius);

// How far the terrain LOD is drawn, in blocks. 0 if the chunks themselves reach as far.
int frame_far_distance(const cr_render_def *def);

// The distance from which sections are drawn with merged quads. INFINITY if none is, so that meshes
// need no merging.
float frame_merging_distance(const cr_render_def *def);

// Roughly how brightly a small object in that cell is lit, from 0 to 1.
float frame_brightness(const frame_t *frame, const terrain_t *terrain, block_pos_t at);

// The cosine of the angle from the middle of the picture to its corner.
float frame_corner_cosine(const frame_t *frame);

// How far chunks are seen, horizontally, in a perspective view.
float frame_reach(const frame_t *frame);

// These two take a point relative to the eye. A sphere beyond the reach is not seen.
bool frame_sees_sphere(const frame_t *frame, const vec3 centre, float radius);
float frame_pixels_per_block(const frame_t *frame, const vec3 point);

// A block's lowest corner, relative to the eye.
static inline void frame_relative(const frame_t *frame, block_pos_t block, vec3 relative) {
    relative[AXIS_X] = (float)(block.x - frame->def.eye[AXIS_X]);
    relative[AXIS_Y] = (float)(block.y - frame->def.eye[AXIS_Y]);
    relative[AXIS_Z] = (float)(block.z - frame->def.eye[AXIS_Z]);
}
