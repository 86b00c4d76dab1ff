// The terrain LOD: instanced patches of a grid, with heights from a texture.
// csrc/render/terrain/lod_selection.h explains how the levels meet.

#include "frame.glsl"
#include "atmosphere.glsl"
#include "light.glsl"

layout(location = 0) in ivec3 a_patch; // its first texel's x and z, and its level

uniform usampler2DArray u_lod_heights;
uniform sampler2DArray u_lod_sides;

#define VARYING out
#include "lod_varyings.glsl"

const int PATCH_SIDE = 16;
const int WHOLE_WINDOWS = 8 * WINDOW * 6250; // more than the world's radius, to make texels positive
const float HEIGHT_UNITS = 16.0;
const float SINKING = 6.0; // blocks down for each block under the chunks
const float WALL_BLEND = 12.0; // a vertex this much higher has twice the weight in a wall's colour
const float MEAN_AMBIENT_FACTOR = 0.92; // the mean ambient occlusion factor of a step

// The side colour and height of a vertex, in a grid with 2^spacing blocks between vertices. They
// come from the level of that size. If no level is that coarse, the highest of several texels is
// used, so that no tower disappears.
vec4 highest_sample(ivec2 block, int spacing) {
    int level = min(spacing, u_lod_top_level);
    int side = 1 << spacing - level;
    ivec2 first = (block >> level) + WHOLE_WINDOWS;
    ivec3 best = ivec3(first % WINDOW, level);
    uint highest = 0u;
    for (int i = 0; i < side * side; i++) {
        ivec3 texel = ivec3((first + ivec2(i & side - 1, i >> spacing - level)) % WINDOW, level);
        uint height = texelFetch(u_lod_heights, texel, 0).r;
        best = height > highest ? texel : best;
        highest = max(highest, height);
    }
    return vec4(texelFetch(u_lod_sides, best, 0).rgb, float(highest) / HEIGHT_UNITS + u_floor);
}

int light_of_face(vec3 normal, float ambient_factor) {
    return pack_light(light_on(normal, 0.0, Light(15.0, 0.0, ambient_factor), 1.0));
}

void main() {
    int level = a_patch.z;
    ivec2 within = ivec2(gl_VertexID % (PATCH_SIDE + 1), gl_VertexID / (PATCH_SIDE + 1));
    ivec2 texel = (a_patch.xy + WHOLE_WINDOWS) % (8 * WINDOW) + within; // wrapped so that it is also valid three levels up
    ivec2 odd = within & 1 << u_lod_coarseness;
    ivec2 block = a_patch.xy + within << level;
    vec2 own = vec2(block - u_eye_block.xz);

    // Geomorphing: towards the level's edge, each odd vertex slides onto an even one, and heights
    // blend to the next level's.
    vec2 morph_range = u_lod_morph_ranges[level].xy;
    float morph = ramp(morph_range.x, morph_range.y, length(own - u_eye_fraction.xz));
    int next = min(level + 1, u_lod_top_level);
    vec4 coarse = highest_sample(block - (odd << level), next + u_lod_coarseness);
    vec4 highest_point = morph < 1.0 ? mix(highest_sample(block, level + u_lod_coarseness), coarse, morph) : coarse;
    vec3 position = vec3(own - vec2(odd << level) * morph, highest_point.w).xzy - u_eye_fraction;

    // Where chunks cover it completely, the LOD slopes down, so that it neither pokes through them
    // nor leaves a gap. It stops at the bottom of the world, or it would fill much of the screen.
    float sunk = SINKING * max(u_fog_start - length(position.xz), 0.0);
    sunk = min(sunk, highest_point.w - u_floor + SINKING);
    gl_Position = u_view_projection * vec4(position.x, position.y - sunk, position.z, 1.0);
    gl_Position.z = gl_Position.w * u_lod_depth.x + u_lod_depth.y;

    v_place = vec2(texel) - vec2(odd) * morph;
    v_level = level;
    v_wall = vec4(highest_point.rgb, 1.0) * exp2((highest_point.w - u_floor) / WALL_BLEND - 40.0);
    v_position = vec4(position, morph);

    float range = length(position) + 1e-6;
    vec3 direction = position / range;
    float haze = haze_at(range);
    v_fog = vec4(sky_colour(direction) * haze, 1.0 - haze);
    v_reflected_sky = sky_colour(vec3(direction.x, abs(direction.y), direction.z));
    v_lights.y = light_of_face(vec3(0.0, 1.0, 0.0), 1.0);
    v_lights.x = light_of_face(vec3(direction.x > 0.0 ? -1.0 : 1.0, 0.0, 0.0), MEAN_AMBIENT_FACTOR);
    v_lights.z = light_of_face(vec3(0.0, 0.0, direction.z > 0.0 ? -1.0 : 1.0), MEAN_AMBIENT_FACTOR);
}
