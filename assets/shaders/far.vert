// Distant land: patches of a grid whose heights come from a texture. csrc/render/terrain/lod_plan.h says how
// the levels meet.

#include "frame.glsl"
#include "air.glsl"
#include "light.glsl"

layout(location = 0) in ivec3 a_patch; // its first texel's x and z, and its level

uniform usampler2DArray u_far_heights;
uniform sampler2DArray u_far_sides;

#define VARYING out
#include "far_varyings.glsl"

const int PATCH_SIDE = 16;
const int WHOLE_WINDOWS = 8 * WINDOW * 6250; // more than the world's radius, to make texels positive
const float HEIGHT_UNITS = 16.0;
const float SINKING = 6.0; // blocks down for each inwards
const float WALL_BLEND = 12.0; // a vertex that is so much higher counts double in a wall's colour
const float OPENNESS = 0.92; // what ambient occlusion leaves of a step's light, in the mean

// The side colour and the height for a vertex of a grid that has 2^spacing blocks between them. They
// come from the level of that size, or where there is none so coarse, from the highest of several
// texels, so that no tower is left out.
vec4 summit_at(ivec2 block, int spacing) {
    int level = min(spacing, u_far_top_level);
    int side = 1 << spacing - level;
    ivec2 first = (block >> level) + WHOLE_WINDOWS;
    ivec3 best = ivec3(first % WINDOW, level);
    uint highest = 0u;
    for (int i = 0; i < side * side; i++) {
        ivec3 texel = ivec3((first + ivec2(i & side - 1, i >> spacing - level)) % WINDOW, level);
        uint height = texelFetch(u_far_heights, texel, 0).r;
        best = height > highest ? texel : best;
        highest = max(highest, height);
    }
    return vec4(texelFetch(u_far_sides, best, 0).rgb, float(highest) / HEIGHT_UNITS + u_floor);
}

vec3 light_of_face(vec3 normal, float openness) {
    return light_on(normal, 0.0, Light(15.0, 0.0, openness), 1.0);
}

void main() {
    int level = a_patch.z;
    ivec2 within = ivec2(gl_VertexID % (PATCH_SIDE + 1), gl_VertexID / (PATCH_SIDE + 1));
    ivec2 texel = (a_patch.xy + WHOLE_WINDOWS) % (8 * WINDOW) + within; // the same place three levels up too
    ivec2 odd = within & 1 << u_far_coarseness;
    ivec2 block = a_patch.xy + within << level;
    vec2 own = vec2(block - u_eye_block.xz);

    // Towards the rim, each odd vertex slides onto an even one, and all take the next level's height.
    vec2 rim = u_far_rims[level].xy;
    float morph = ramp(rim.x, rim.y, length(own - u_eye_fraction.xz));
    int next = min(level + 1, u_far_top_level);
    vec4 coarse = summit_at(block - (odd << level), next + u_far_coarseness);
    vec4 summit = morph < 1.0 ? mix(summit_at(block, level + u_far_coarseness), coarse, morph) : coarse;
    vec3 position = vec3(own - vec2(odd << level) * morph, summit.w).xzy - u_eye_fraction;

    // Where near land hides it wholly, it slopes away, so that it neither juts out nor leaves a gap.
    float sunk = SINKING * max(u_fog_start - length(position.xz), 0.0);
    gl_Position = u_view_projection * vec4(position.x, position.y - sunk, position.z, 1.0);
    gl_Position.z = gl_Position.w * u_far_depth.x + u_far_depth.y;

    v_place = vec2(texel) - vec2(odd) * morph;
    v_level = level;
    v_wall = vec4(summit.rgb, 1.0) * exp2((summit.w - u_floor) / WALL_BLEND - 40.0);
    v_position = vec4(position, morph);

    float range = length(position) + 1e-6;
    vec3 direction = position / range;
    float haze = haze_at(range);
    v_fog = vec4(air_colour(direction) * haze, 1.0 - haze);
    v_mirrored = air_colour(vec3(direction.x, abs(direction.y), direction.z));
    v_top_light = light_of_face(vec3(0.0, 1.0, 0.0), 1.0);
    v_x_light = light_of_face(vec3(direction.x > 0.0 ? -1.0 : 1.0, 0.0, 0.0), OPENNESS);
    v_z_light = light_of_face(vec3(0.0, 0.0, direction.z > 0.0 ? -1.0 : 1.0), OPENNESS);
}
