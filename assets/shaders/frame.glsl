// The uniforms that every program of a frame shares. csrc/render/uniforms.h has the same layout.
// Positions are relative to the eye, and colours are display colours, not linear ones.

layout(std140) uniform Frame {
    mat4 u_view_projection;
    mat4 u_to_shadow_map[4];
    vec4 u_cascade_ends; // the distance at which each cascade ends
    vec4 u_cascade_texel; // in blocks

    ivec3 u_eye_block;
    int u_debug_view;
    vec3 u_eye_fraction;
    float u_atlas_size;
    vec3 u_forward;
    float u_near_plane;
    vec3 u_right;
    float u_far_plane;
    vec3 u_up;
    float u_pixel_angle;

    vec3 u_sun;
    float u_star_brightness;
    vec3 u_sky_axis;
    float u_shadow_map_texel;
    vec3 u_light; // towards the sun or the moon
    float u_plant_distance;
    vec3 u_shade_light;
    float u_fog_start;
    vec3 u_direct_light;
    float u_fog_end;
    vec3 u_zenith;
    float u_haze; // density, for each block of distance
    vec3 u_horizon;
    float u_distortion;
    vec3 u_horizon_glow; // the colour of the horizon below the sun
    float u_underground; // 1 where no sky light reaches the eye
    vec3 u_halo;
    float u_underground_slope; // directions with a lower slope end underground
    vec3 u_cloud_lit;
    float u_wave_phase; // from 0 to 1
    vec3 u_cloud_shaded;
    float u_cloud_height;
    vec4 u_fluid_colour; // alpha is how far sky light is raised within the fluid
    vec4 u_fluid_tint;
    vec2 u_cloud_origin; // the eye's place in the pattern, from 0 to 1
    vec2 u_wave_origin;

    vec4 u_lod_morph_ranges[5]; // the distances between which each LOD level morphs into the next
    vec2 u_lod_fade; // those between which the LOD fades into the sky
    vec2 u_lod_depth; // the LOD's depth scale and offset, instead of the projection's
    int u_lod_top_level; // or -1
    int u_lod_coarseness; // its grid has a vertex at every 2^n texels
    float u_floor; // the bottom of the world, relative to the eye's block
    float u_min_sky_light; // the ambient light level in a world with no sky
};

uniform sampler2D u_noise; // see csrc/render/sky/noise_texture.h

const float WAVE_PERIOD = 64.0;

float square(float value) {
    return value * value;
}

// From 0 at one bound to 1 at the other.
float ramp(float from, float to, float value) {
    return clamp((value - from) / (to - from), 0.0, 1.0);
}
