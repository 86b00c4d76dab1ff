#include "render/uniforms.h"

#include <string.h>

#include "base/numbers.h"
#include "sim/daylight.h"

// Clouds and waves repeat, in blocks and in ticks, so that a shader never sees a large number. The
// periods in blocks must match sky.glsl and frame.glsl.
enum {
    CLOUD_PERIOD = 4000,
    WAVE_PERIOD = 64,
    CLOUD_TICKS = 3 * TICKS_PER_DAY,
    WAVE_TICKS = 100 * TICKS_PER_SECOND,
};

#define CLOUD_LEVEL 360.0
#define LEAST_CLOUD_HEIGHT 120.0 // above the eye: clouds belong to the sky, and cannot be reached
#define LOD_FADE_START 0.8f      // of the terrain LOD's radius
#define HAZIEST_DISTANCE 2048.0f // haze is no denser for a shorter LOD distance than this
#define NEVER 1e9f
#define SEA_FLOOR 16.0f
#define UNDERGROUND_LEVEL 56.0f // below this y, the edge of the view is taken to be underground

static void copy(const float *from, vec3 to) { memcpy(to, from, sizeof(vec3)); }

static float fraction_of(double value, double period) {
    return (float)(value / period - floor(value / period));
}

static void set_camera(uniforms_t *uniforms, const frame_t *frame) {
    memcpy(uniforms->view_projection, frame->view_projection, sizeof(mat4));
    uniforms->eye_block = frame->eye_block;
    frame_relative(frame, frame->eye_block, uniforms->eye_fraction);
    glm_vec3_negate(uniforms->eye_fraction);
    copy(frame->forward, uniforms->forward);
    copy(frame->right, uniforms->right);
    copy(frame->up, uniforms->up);
    uniforms->near_plane = NEAR_PLANE;
    uniforms->far_plane = frame->far_plane;
    uniforms->pixel_angle = 2 * glm_vec3_norm(uniforms->up) / (float)frame->def.height;
}

static void set_shadows(uniforms_t *uniforms, const cascades_t *cascades) {
    for (int i = 0; i < CASCADE_COUNT; i++) {
        memcpy(uniforms->to_shadow_map[i], cascades->items[i].transform, sizeof(mat4));
        uniforms->cascade_ends[i] = cascades->items[i].reach;
        uniforms->cascade_texel[i] = cascades->items[i].texel_size;
    }
    uniforms->shadow_map_texel = 1.0f / (float)cascades->size;
}

static void set_atmosphere(uniforms_t *uniforms, const atmosphere_t *atmosphere) {
    copy(atmosphere->sun, uniforms->sun);
    copy(atmosphere->axis, uniforms->sky_axis);
    copy(atmosphere->light, uniforms->light);
    copy(atmosphere->colours.shade, uniforms->shade_light);
    copy(atmosphere->colours.direct, uniforms->direct_light);
    copy(atmosphere->colours.zenith, uniforms->zenith);
    copy(atmosphere->colours.horizon, uniforms->horizon);
    copy(atmosphere->colours.horizon_glow, uniforms->horizon_glow);
    copy(atmosphere->colours.halo, uniforms->halo);
    copy(atmosphere->colours.cloud_lit, uniforms->cloud_lit);
    copy(atmosphere->colours.cloud_shaded, uniforms->cloud_shaded);
    uniforms->star_brightness = atmosphere->star_brightness;
}

// Without it, the Nether and the End would be black away from light sources.
enum { SKYLESS_AMBIENT_LEVEL = 10 };

static void set_fog(uniforms_t *uniforms, const frame_t *frame) {
    const cr_render_def *def = &frame->def;
    uniforms->fog_start = frame->fog_start;
    uniforms->fog_end = frame->fog_end;
    uniforms->haze = def->graphics.fog ? 1 / fmaxf(frame->fog_end, 128) : 0;
    uniforms->underground = frame->is_in_wall ? 0 : glm_clamp_zo(1 - 4 * frame->sky_light);
    uniforms->underground_slope =
        (float)((UNDERGROUND_LEVEL - def->eye[AXIS_Y]) / (def->distance * SECTION_SIZE));
    if (!frame->is_skyless) return;
    uniforms->min_sky_light = SKYLESS_AMBIENT_LEVEL;
    uniforms->underground_slope = NEVER; // the background is dark in every direction
}

static void set_lod(uniforms_t *uniforms, const frame_t *frame, const lod_radii_t *reach) {
    uniforms->lod_top_level = frame->has_lod ? reach->top_level : -1;
    if (!frame->has_lod) return;
    for (int level = 0; level <= reach->top_level; level++) {
        const float radius = level == reach->top_level ? NEVER : fmaxf(reach->radii[level], 1e-3f);
        uniforms->lod_morph_ranges[level][0] = radius * LOD_MORPH_START;
        uniforms->lod_morph_ranges[level][1] =
            radius * 0.999f; // so that the morph completes despite rounding
    }
    const cr_graphics *graphics = &frame->def.graphics;
    const float horizon = fmaxf(reach->radii[reach->top_level], 1);
    const float near = LOD_NEAR_PLANE;
    const float far = frame->lod_far_plane;
    uniforms->lod_fade[0] = horizon * (graphics->fog ? LOD_FADE_START : 0.999f);
    uniforms->lod_fade[1] = horizon;
    uniforms->lod_depth[0] = (far + near) / (far - near);
    uniforms->lod_depth[1] = -2 * far * near / (far - near);
    uniforms->lod_coarseness = lod_coarseness(graphics);
    uniforms->floor = (float)(frame->extent.min_y - frame->eye_block.y);
    uniforms->haze = graphics->fog ? 1 / fmaxf((float)graphics->far_distance, HAZIEST_DISTANCE) : 0;
}

// Water is as bright as the light that reaches the eye. Lava is always bright.
static void set_fluid(uniforms_t *uniforms, const frame_t *frame) {
    static const vec3 WATER = {0.14f, 0.46f, 0.66f};
    static const vec3 WATER_TINT = {0.66f, 0.92f, 1.06f};
    static const vec3 LAVA = {0.72f, 0.33f, 0.05f};
    static const vec3 LAVA_TINT = {1.1f, 0.8f, 0.55f};
    const bool is_lava = frame->medium == FLUID_LAVA;
    const float day = (float)daylight_at(frame->def.time);
    // Open sea stays lit far below the reach of sky light. A flooded cave, which is deeper, does
    // not.
    const float is_sea =
        glm_smoothstep(SEA_FLOOR, UNDERGROUND_LEVEL, (float)frame->def.eye[AXIS_Y]);
    const float from_above = day * day * fmaxf(0.45f * is_sea, sqrtf(frame->sky_light));
    copy(is_lava ? LAVA : WATER, uniforms->fluid_colour);
    copy(is_lava ? LAVA_TINT : WATER_TINT, uniforms->fluid_tint);
    if (!is_lava)
        glm_vec3_scale(uniforms->fluid_colour, fmaxf(from_above, 0.03f + 0.3f * frame->block_light),
                       uniforms->fluid_colour);
    uniforms->fluid_colour[3] = 0.55f * fmaxf(is_sea, frame->sky_light);
    uniforms->distortion = frame->def.graphics.distortion ? (is_lava ? 2.5f : 1) : 0;
}

static void set_motion(uniforms_t *uniforms, const frame_t *frame) {
    const cr_render_def *def = &frame->def;
    const double drift = (double)(frame->animation_time % CLOUD_TICKS) / CLOUD_TICKS * CLOUD_PERIOD;
    uniforms->cloud_origin[0] =
        fraction_of(fmod(def->eye[AXIS_X], CLOUD_PERIOD) - drift, CLOUD_PERIOD);
    uniforms->cloud_origin[1] = fraction_of(fmod(def->eye[AXIS_Z], CLOUD_PERIOD), CLOUD_PERIOD);
    uniforms->cloud_height = (float)fmax(CLOUD_LEVEL - def->eye[AXIS_Y], LEAST_CLOUD_HEIGHT);
    uniforms->wave_origin[0] = fraction_of(def->eye[AXIS_X], WAVE_PERIOD);
    uniforms->wave_origin[1] = fraction_of(def->eye[AXIS_Z], WAVE_PERIOD);
    uniforms->wave_phase = fraction_of((double)(frame->animation_time % WAVE_TICKS), WAVE_TICKS);
}

uniforms_t uniforms_for(const frame_t *frame, const cascades_t *cascades, const lod_radii_t *reach,
                        int atlas_size) {
    uniforms_t uniforms = {
        .debug_view = frame->def.graphics.debug,
        .atlas_size = (float)atlas_size,
        .plant_distance = (float)frame->def.graphics.plant_distance,
    };
    set_camera(&uniforms, frame);
    set_shadows(&uniforms, cascades);
    set_atmosphere(&uniforms, &frame->atmosphere);
    set_fog(&uniforms, frame);
    set_lod(&uniforms, frame, reach);
    set_fluid(&uniforms, frame);
    set_motion(&uniforms, frame);
    return uniforms;
}
