// What every program of a frame shares. csrc/render/uniforms.h has the same layout.
// Positions are relative to the eye, and colours are as a screen shows them.

layout(std140) uniform Frame {
    mat4 u_view_projection;
    mat4 u_to_shadow_map[4];
    vec4 u_cascade_reach;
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
    float u_haze; // for each block
    vec3 u_horizon;
    float u_distortion;
    vec3 u_glow;
    float u_burial; // 1 where no sky light reaches the eye
    vec3 u_halo;
    float u_buried_slope; // below which the view ends underground
    vec3 u_cloud_lit;
    float u_wave_phase; // from 0 to 1
    vec3 u_cloud_shaded;
    float u_cloud_height;
    vec4 u_fluid_colour; // and how far light is raised within it
    vec4 u_fluid_tint;
    vec2 u_cloud_origin; // the eye's place in the pattern, from 0 to 1
    vec2 u_wave_origin;

    vec4 u_far_rims[5]; // between which each level of distant land turns into the next
    vec2 u_far_fade;    // and it all into the sky
    vec2 u_far_depth;   // its own scale and offset, in place of the projection's
    int u_far_top_level; // or -1
    int u_far_coarseness; // its grid has a vertex at every 2^n texels
    float u_floor;       // the bottom of the world, from the eye's block
    float u_least_sky;   // the level that stands in for sky light in a world that has none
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
