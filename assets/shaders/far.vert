// Distant land: patches of a grid whose heights come from a texture. csrc/render/far_plan.h says how
// the levels meet.

#include "frame.glsl"
#include "air.glsl"
#include "light.glsl"

layout(location = 0) in ivec3 a_patch; // its first texel's x and z, and its level

uniform usampler2DArray u_far_heights;

#define VARYING out
#include "far_varyings.glsl"

const int PATCH_SIDE = 16;
const int WINDOW = 640;
const int WHOLE_WINDOWS = 2 * WINDOW * 25000; // more than the world's radius, to make texels positive
const float HEIGHT_UNITS = 16.0;
const float SINKING = 6.0; // blocks down for each inwards
const float OPENNESS = 0.92; // what ambient occlusion leaves of a step's light, in the mean

// For a vertex of a grid that has 2^spacing blocks between them. It is read from the level of that
// size, or where there is none so coarse, is the highest of several, so that no tower is left out.
float height_at(ivec2 block, int spacing) {
    int level = min(spacing, u_far_top_level);
    int side = 1 << spacing - level;
    ivec2 first = (block >> level) + WHOLE_WINDOWS;
    uint highest = 0u;
    for (int i = 0; i < side * side; i++)
        highest = max(highest, texelFetch(u_far_heights, ivec3((first + ivec2(i & side - 1, i >> spacing - level)) % WINDOW, level), 0).r);
    return float(highest);
}

vec3 light_of_face(vec3 normal, float openness) {
    return light_on(normal, 0.0, Light(15.0, 0.0, openness), 1.0);
}

void main() {
    int level = a_patch.z;
    ivec2 within = ivec2(gl_VertexID % (PATCH_SIDE + 1), gl_VertexID / (PATCH_SIDE + 1));
    ivec2 texel = (a_patch.xy + WHOLE_WINDOWS) % (2 * WINDOW) + within;
    ivec2 odd = within & 1 << u_far_coarseness;
    ivec2 block = a_patch.xy + within << level;
    vec2 own = vec2(block - u_eye_block.xz);

    // Towards the rim, each odd vertex slides onto an even one, and all take the next level's height.
    vec2 rim = u_far_rims[level].xy;
    float morph = ramp(rim.x, rim.y, length(own - u_eye_fraction.xz));
    int next = min(level + 1, u_far_top_level);
    float coarse = height_at(block - (odd << level), next + u_far_coarseness);
    float height = morph < 1.0 ? mix(height_at(block, level + u_far_coarseness), coarse, morph) : coarse;
    vec3 position = vec3(own - vec2(odd << level) * morph, height / HEIGHT_UNITS + u_floor).xzy - u_eye_fraction;

    // Where near land hides it wholly, it slopes away, so that it neither juts out nor leaves a gap.
    position.y -= SINKING * max(u_fog_start - length(position.xz), 0.0);
    gl_Position = u_view_projection * vec4(position, 1.0);
    gl_Position.z = gl_Position.w * u_far_depth.x + u_far_depth.y;

    vec2 place = vec2(texel) - vec2(odd) * morph;
    v_places = vec4(place + 0.5, place / 2.0 + 0.5) / float(WINDOW);
    v_levels = vec2(level, next);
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
