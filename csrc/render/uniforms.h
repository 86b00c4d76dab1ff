// The one uniform block that every program of a frame reads: Frame, in assets/shaders/frame.glsl.
#pragma once

#include "render/terrain/cascades.h"
#include "render/terrain/lod_selection.h"

// The layout is std140, in which a scalar fills the gap after a vec3. frame.glsl describes the
// fields.
typedef struct {
    mat4 view_projection;
    mat4 to_shadow_map[CASCADE_COUNT];
    vec4 cascade_ends;
    vec4 cascade_texel;

    block_pos_t eye_block;
    int32_t debug_view;
    vec3 eye_fraction;
    float atlas_size;
    vec3 forward;
    float near_plane;
    vec3 right;
    float far_plane;
    vec3 up;
    float pixel_angle;

    vec3 sun;
    float star_brightness;
    vec3 sky_axis;
    float shadow_map_texel;
    vec3 light;
    float plant_distance;
    vec3 shade_light;
    float fog_start;
    vec3 direct_light;
    float fog_end;
    vec3 zenith;
    float haze;
    vec3 horizon;
    float distortion;
    vec3 horizon_glow;
    float underground;
    vec3 halo;
    float underground_slope;
    vec3 cloud_lit;
    float wave_phase;
    vec3 cloud_shaded;
    float cloud_height;
    vec4 fluid_colour;
    vec4 fluid_tint;
    vec2 cloud_origin;
    vec2 wave_origin;

    vec4 lod_morph_ranges[LOD_LEVEL_COUNT];
    vec2 lod_fade;
    vec2 lod_depth;
    int32_t lod_top_level;
    int32_t lod_coarseness;
    float floor;
    float min_sky_light;
} uniforms_t;

uniforms_t uniforms_for(const frame_t *frame, const cascades_t *cascades, const lod_radii_t *reach,
                        int atlas_size);
