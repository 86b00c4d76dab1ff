#include "render/frame.h"

#include "base/numbers.h"
#include "sim/daylight.h"
#include "sim/player.h"

enum { PICTURE_SIZE_LIMIT = 16384 };

#define NEAR_PLANE 0.08f
#define FOG_START 0.62f // of the view distance
#define NO_FOG 1e8f
#define FLUID_SURFACE 0.875

bool frame_check_def(const cr_render_def *def, cr_error *error) {
    if (!within_world_radius(def->eye[AXIS_X], def->eye[AXIS_Z]) ||
        !(fabs(def->eye[AXIS_Y]) <= WORLD_RADIUS))
        return fail(error, CR_BAD_ARGUMENT, "the camera must be within %d blocks of the origin",
                    WORLD_RADIUS);
    if (!isfinite(def->yaw) || !(fabs(def->pitch) <= 90))
        return fail(error, CR_BAD_ARGUMENT,
                    "the camera's yaw must be a number, and its pitch from -90 to 90");
    if (min_int(def->width, def->height) < 1 ||
        max_int(def->width, def->height) > PICTURE_SIZE_LIMIT)
        return fail(error, CR_BAD_ARGUMENT, "a picture's sides must be from 1 to %d, not %d by %d",
                    PICTURE_SIZE_LIMIT, def->width, def->height);
    return (def->fov >= 1 && def->fov <= 170) ||
           fail(error, CR_BAD_ARGUMENT, "fov must be from 1 to 170 degrees");
}

static void aim_camera(frame_t *frame, extent_t extent) {
    const cr_render_def *def = &frame->def;
    const double above_or_below = fabs(def->eye[AXIS_Y] - extent.min_y) + extent.height;
    const float far = (float)(2.0 * (def->distance + 2) * SECTION_SIZE + above_or_below);
    glm_perspective((float)radians(def->fov), (float)def->width / (float)def->height, NEAR_PLANE,
                    far, frame->view_projection);
    glm_rotate_x(frame->view_projection, (float)radians(def->pitch), frame->view_projection);
    glm_rotate_y(frame->view_projection, (float)radians(fmod(def->yaw, 360) + 180),
                 frame->view_projection);
}

static void colour_air(frame_t *frame) {
    double sun[AXIS_COUNT];
    sun_direction_at(frame->def.time, sun);
    for (int axis = 0; axis < AXIS_COUNT; axis++) frame->sun_direction[axis] = (float)sun[axis];
    const float day = glm_smoothstep(-0.3f, 0.35f, frame->sun_direction[AXIS_Y]);
    const float twilight = 1 - glm_smoothstep(0, 0.38f, fabsf(frame->sun_direction[AXIS_Y]));

    glm_vec3_lerp((vec3){0.01f, 0.02f, 0.06f}, (vec3){0.29f, 0.53f, 0.93f}, day, frame->zenith);
    glm_vec3_lerp((vec3){0.04f, 0.06f, 0.13f}, (vec3){0.73f, 0.85f, 0.97f}, day, frame->horizon);
    glm_vec3_lerp((vec3){0.14f * day, 0.12f * day, 0.05f * day}, (vec3){0.7f, 0.22f, -0.2f},
                  twilight, frame->sun_glow);
    glm_vec3_lerp((vec3){0.9f, 1.05f, 1.6f}, (vec3){1, 1, 1}, day, frame->sky_light);
    glm_vec3_scale(frame->sky_light, (float)daylight_at(frame->def.time), frame->sky_light);

    const float reach = (float)(frame->def.distance * SECTION_SIZE);
    glm_vec3_copy(frame->def.fog ? (vec3){reach * FOG_START, reach, 0}
                                 : (vec3){NO_FOG, 2 * NO_FOG, 0},
                  frame->fog);
}

static void colour_fluid(frame_t *frame) {
    const bool water = frame->medium == FLUID_WATER;
    if (water) glm_vec3_mul((vec3){0.1f, 0.27f, 0.5f}, frame->sky_light, frame->horizon);
    else glm_vec3_copy((vec3){0.75f, 0.22f, 0.03f}, frame->horizon);
    glm_vec3_copy(frame->horizon, frame->zenith);
    glm_vec3_mul((vec3){0.7f, 1, 1.3f}, frame->sky_light, frame->sky_light);
    glm_vec3_zero(frame->sun_glow);
    glm_vec3_copy(water ? (vec3){-16, 36, 1} : (vec3){-1, 3, 1}, frame->fog);
}

static fluid_t medium_at(const terrain_t *terrain, const double eye[AXIS_COUNT]) {
    const block_pos_t at = {(int)floor(eye[AXIS_X]), (int)floor(eye[AXIS_Y]),
                            (int)floor(eye[AXIS_Z])};
    const fluid_t fluid = terrain->registry->fluid[terrain_state(terrain, at)];
    const bool covered =
        terrain->registry->fluid[terrain_state(terrain, block_beside(at, FACE_UP))] == fluid;
    return covered || eye[AXIS_Y] - at.y < FLUID_SURFACE ? fluid : FLUID_NONE;
}

void frame_prepare(frame_t *frame, const cr_render_def *def, const terrain_t *terrain) {
    frame->def = *def;
    frame->medium = medium_at(terrain, def->eye);
    aim_camera(frame, terrain->extent);
    colour_air(frame);
    if (frame->medium != FLUID_NONE) colour_fluid(frame);
}

void frame_use_program(const frame_t *frame, GLuint program) {
    glUseProgram(program);
    glUniform3fv(glGetUniformLocation(program, "u_zenith"), 1, frame->zenith);
    glUniform3fv(glGetUniformLocation(program, "u_horizon"), 1, frame->horizon);
    glUniform3fv(glGetUniformLocation(program, "u_sun_direction"), 1, frame->sun_direction);
    glUniform3fv(glGetUniformLocation(program, "u_sun_glow"), 1, frame->sun_glow);
}

void frame_relative(const frame_t *frame, block_pos_t block, vec3 relative) {
    relative[AXIS_X] = (float)(block.x - frame->def.eye[AXIS_X]);
    relative[AXIS_Y] = (float)(block.y - frame->def.eye[AXIS_Y]);
    relative[AXIS_Z] = (float)(block.z - frame->def.eye[AXIS_Z]);
}
