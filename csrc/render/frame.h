// What every pass of one frame needs: the camera, and the colours of the air.
//
// Everything is drawn relative to the eye, so that floats stay small wherever that is.
#pragma once

#include <cglm/cglm.h>

#include "craton/picture.h"
#include "render/gl.h"
#include "world/terrain.h"

typedef struct {
    cr_render_def def;
    fluid_t medium; // that the eye is in
    mat4 view_projection;
    vec3 zenith, horizon, sun_direction, sun_glow;
    vec3 sky_light;
    vec3 fog; // where it starts, where it ends, and how much height counts
} frame_t;

bool frame_check_def(const cr_render_def *def, cr_error *error);
void frame_prepare(frame_t *frame, const cr_render_def *def, const terrain_t *terrain);

// Uses the program, and sets the uniforms of common.glsl.
void frame_use_program(const frame_t *frame, GLuint program);

void frame_relative(const frame_t *frame, block_pos_t block, vec3 relative);
