#include "render/frame.h"

#include "base/numbers.h"
#include "chunk/ray.h"
#include "render/graphics.h"
#include "sim/blocks/fluid.h"
#include "sim/daylight.h"
#include "sim/player/player.h"

enum { PICTURE_SIZE_LIMIT = 16384 };

#define FOG_START 0.78f // of the view distance
#define DARKEST_BRIGHTNESS 0.1f
#define NO_FOG 1e8f
#define SIGHT_IN_WATER 56.0f // in blocks
#define SIGHT_IN_LAVA 3.0f
#define FLUID_SURFACE 0.875 // the height of a source's surface in its cell
#define BOX_VIEW_MARGIN 1.04f

// How far the eye of an orthographic view is from its box, in radii of the box. Shaders compute
// view directions from the eye, so it must be far enough for them to be nearly parallel.
#define BOX_VIEW_DISTANCE 8.0f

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
    return graphics_check(&def->graphics, error);
}

float frame_merging_distance(const cr_render_def *def) {
    const int distance = max_int(def->graphics.detail_distance, def->graphics.leaf_distance);
    return distance < def->distance * SECTION_SIZE ? (float)distance : INFINITY;
}

int frame_far_distance(const cr_render_def *def) {
    return def->graphics.far_distance > def->distance * SECTION_SIZE ? def->graphics.far_distance
                                                                     : 0;
}

static void view_rotation(const cr_render_def *def, mat4 view) {
    glm_mat4_identity(view);
    glm_rotate_x(view, (float)radians(def->pitch), view);
    glm_rotate_y(view, (float)radians(fmod(def->yaw, 360) + 180), view);
}

static void aim_camera(frame_t *frame) {
    const cr_render_def *def = &frame->def;
    const double depth = fabs(def->eye[AXIS_Y] - frame->extent.min_y) + frame->extent.height;
    const float fov = (float)radians(def->graphics.fov);
    const float aspect = (float)def->width / (float)def->height;
    mat4 view;
    view_rotation(def, view);
    frame->far_plane = (float)(2.0 * (def->distance + 2) * SECTION_SIZE + depth);
    glm_perspective(fov, aspect, NEAR_PLANE, frame->far_plane, frame->view_projection);
    glm_mat4_mul(frame->view_projection, view, frame->view_projection);
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        frame->right[axis] = view[axis][0] * tanf(fov / 2) * aspect;
        frame->up[axis] = view[axis][1] * tanf(fov / 2);
        frame->forward[axis] = -view[axis][2];
    }
}

float frame_corner_cosine(const frame_t *frame) {
    return 1 /
           sqrtf(1 + glm_vec3_norm2((float *)frame->right) + glm_vec3_norm2((float *)frame->up));
}

float frame_reach(const frame_t *frame) {
    return glm_min(frame->fog_end, (float)(frame->def.distance * SECTION_SIZE));
}

bool frame_sees_sphere(const frame_t *frame, const vec3 centre, float radius) {
    const float reach = frame_reach(frame) + radius;
    if (centre[AXIS_X] * centre[AXIS_X] + centre[AXIS_Z] * centre[AXIS_Z] > reach * reach)
        return false;
    const float depth = glm_vec3_dot((float *)centre, (float *)frame->forward);
    const float *edges[] = {frame->right, frame->up};
    for (int i = 0; i < COUNT_OF(edges); i++) {
        const float slope = glm_vec3_norm((float *)edges[i]);
        const float offset = fabsf(glm_vec3_dot((float *)centre, (float *)edges[i])) / slope;
        if (offset - depth * slope > radius * sqrtf(1 + slope * slope)) return false;
    }
    return true;
}

float frame_pixels_per_block(const frame_t *frame, const vec3 point) {
    const float distance = glm_max(glm_vec3_norm((float *)point), NEAR_PLANE);
    return (float)frame->def.height / (2 * glm_vec3_norm((float *)frame->up) * distance);
}

// The fluid that the eye is submerged in, if any.
static fluid_t medium_at(const frame_t *frame, const terrain_t *terrain) {
    const block_pos_t at = frame->eye_block;
    const state_t state = terrain_state(terrain, at);
    const fluid_t fluid = terrain->registry->fluid[state];
    const double surface = FLUID_SURFACE * fluid_amount(terrain->registry, state) / FULL_AMOUNT;
    const bool covered =
        terrain->registry->fluid[terrain_state(terrain, block_beside(at, FACE_UP))] == fluid;
    return covered || frame->def.eye[AXIS_Y] - at.y < surface ? fluid : FLUID_NONE;
}

// Whether the near plane may cut into anything opaque.
static bool is_in_wall(const frame_t *frame, const terrain_t *terrain) {
    const double reach = NEAR_PLANE / frame_corner_cosine(frame);
    const double *eye = frame->def.eye;
    if (reach > 0.5) return true;
    for (int corner = 0; corner < 8; corner++) {
        const block_pos_t at = {(int)floor(eye[AXIS_X] + (corner & 1 ? reach : -reach)),
                                (int)floor(eye[AXIS_Y] + (corner & 2 ? reach : -reach)),
                                (int)floor(eye[AXIS_Z] + (corner & 4 ? reach : -reach))};
        if (state_has(terrain->registry, terrain_state(terrain, at), TRAIT_OPAQUE)) return true;
    }
    return false;
}

float frame_brightness(const frame_t *frame, const terrain_t *terrain, block_pos_t at) {
    const uint8_t light = terrain_light(terrain, at);
    const float sky = (float)(light >> SKY_SHIFT) / LIGHT_MAX * (float)daylight_at(frame->def.time);
    return glm_lerp(DARKEST_BRIGHTNESS, 1, fmaxf(sky, (float)(light & LIGHT_MAX) / LIGHT_MAX));
}

static void set_fog(frame_t *frame) {
    const float reach = (float)(frame->def.distance * SECTION_SIZE);
    if (frame->medium != FLUID_NONE) {
        frame->fog_end =
            fminf(frame->medium == FLUID_WATER ? SIGHT_IN_WATER : SIGHT_IN_LAVA, reach);
        frame->fog_start = 0;
    } else {
        frame->has_lod = frame_far_distance(&frame->def) > 0;
        frame->lod_far_plane = frame->far_plane + 2 * (float)frame->def.graphics.far_distance;
        frame->fog_end = frame->def.graphics.fog || frame->has_lod ? reach : NO_FOG;
        frame->fog_start = frame->fog_end * FOG_START;
    }
}

void frame_set_filled_radius(frame_t *frame, float radius) {
    if (!frame->has_lod) return;
    frame->fog_end = glm_clamp(radius, SECTION_SIZE, frame->fog_end);
    frame->fog_start = frame->fog_end * FOG_START;
}

static void find_target_block(frame_t *frame, const terrain_t *terrain) {
    double direction[AXIS_COUNT];
    look_direction(frame->def.yaw, frame->def.pitch, direction);
    const ray_hit_t hit = terrain_raycast(terrain, frame->def.eye, direction, PLAYER_REACH);
    if (!hit.found) return;
    frame->target_block = hit.block;
    frame->target_shape = terrain->registry->shape[hit.state];
}

void frame_prepare(frame_t *frame, const cr_render_def *def, const terrain_t *terrain) {
    *frame = (frame_t){
        .def = *def,
        .extent = terrain->extent,
        .is_skyless = terrain->chunks->is_skyless,
        .animation_time = def->time,
        .eye_block = block_containing(def->eye),
        .atmosphere = atmosphere_at(def->time),
    };
    aim_camera(frame);
    frame->medium = medium_at(frame, terrain);
    frame->is_in_wall = is_in_wall(frame, terrain);
    const uint8_t light = terrain_light(terrain, frame->eye_block);
    frame->sky_light = (float)(light >> SKY_SHIFT) / LIGHT_MAX;
    frame->block_light = (float)(light & LIGHT_MAX) / LIGHT_MAX;
    set_fog(frame);
    if (def->graphics.outline) find_target_block(frame, terrain);
}

// Half of the box's extent on screen: horizontally for direction 0, and vertically for 1.
static float half_span(const cr_box *box, mat4 view, int direction) {
    float span = 0;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        span += fabsf(view[axis][direction]) * (float)max_int(box->size[axis], 1);
    return span / 2;
}

static void aim_at_box(frame_t *frame) {
    const cr_box *box = &frame->box_view->box;
    cr_render_def *def = &frame->def;
    mat4 view;
    view_rotation(def, view);
    vec3 size = {(float)box->size[AXIS_X], (float)box->size[AXIS_Y], (float)box->size[AXIS_Z]};
    frame->radius = glm_vec3_norm(size) / 2 + 2;
    frame->focus = BOX_VIEW_DISTANCE * frame->radius;
    frame->far_plane = frame->focus + frame->radius;
    const float aspect = (float)def->width / (float)def->height;
    const float top =
        BOX_VIEW_MARGIN * fmaxf(half_span(box, view, 1), half_span(box, view, 0) / aspect);
    glm_ortho(-top * aspect, top * aspect, -top, top, frame->focus - frame->radius,
              frame->far_plane, frame->view_projection);
    glm_mat4_mul(frame->view_projection, view, frame->view_projection);
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        frame->right[axis] = view[axis][0] * top * aspect / frame->focus;
        frame->up[axis] = view[axis][1] * top / frame->focus;
        frame->forward[axis] = -view[axis][2];
        def->eye[axis] =
            box->min[axis] + box->size[axis] / 2.0 - frame->forward[axis] * frame->focus;
    }
    frame->eye_block = block_containing(def->eye);
}

// An orthographic view has no distance, so fog and all distance-based simplifications are off.
void frame_prepare_box_view(frame_t *frame, const cr_render_def *def, const box_view_t *box_view,
                            extent_t extent) {
    *frame = (frame_t){.def = *def,
                       .extent = extent,
                       .animation_time = def->time,
                       .atmosphere = atmosphere_at(def->time),
                       .sky_light = 1,
                       .box_view = box_view};
    cr_graphics *graphics = &frame->def.graphics;
    graphics->leaf_distance = (int)NO_FOG;
    graphics->detail_distance = (int)NO_FOG;
    graphics->plant_distance = (int)NO_FOG;
    graphics->reflections = min_int(graphics->reflections, CR_REFLECT_WAVES);
    graphics->fog = false;
    graphics->clouds = false;
    graphics->far_distance = 0;
    frame->def.distance = 1;
    aim_at_box(frame);
    set_fog(frame);
}
