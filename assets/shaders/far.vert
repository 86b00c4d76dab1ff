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
const float SINKING = 3.0; // blocks down for each inwards
const float OPENNESS = 0.86; // what ambient occlusion leaves of a step's light, in the mean

uint texel_height(ivec2 texel, int level) {
    return texelFetch(u_far_heights, ivec3(texel % WINDOW, level), 0).r;
}

#ifdef COARSE
const int STRIDE = 2;

// The highest, so that no tower falls between the vertices.
float height_at(ivec2 texel, int level) {
    return float(max(max(texel_height(texel, level), texel_height(texel + ivec2(1, 0), level)),
                     max(texel_height(texel + ivec2(0, 1), level), texel_height(texel + 1, level))));
}
#else
const int STRIDE = 1;

float height_at(ivec2 texel, int level) {
    return float(texel_height(texel, level));
}
#endif

vec3 light_of_face(vec3 normal, float openness) {
    return light_on(normal, 0.0, Light(15.0, 0.0, openness), 1.0);
}

void main() {
    int level = a_patch.z;
    ivec2 within = ivec2(gl_VertexID % (PATCH_SIDE + 1), gl_VertexID / (PATCH_SIDE + 1));
    ivec2 texel = (a_patch.xy + WHOLE_WINDOWS) % (2 * WINDOW) + within;
    ivec2 odd = within & STRIDE;
    vec2 own = vec2((a_patch.xy + within << level) - u_eye_block.xz);

    // Towards the rim, each odd vertex slides onto an even one, and all take the next level's height.
    vec2 rim = u_far_rims[level].xy;
    float morph = ramp(rim.x, rim.y, length(own - u_eye_fraction.xz));
    int next = min(level + 1, u_far_top_level);
    float coarse = height_at(texel - odd >> 1, next);
    float height = morph < 1.0 ? mix(height_at(texel, level), coarse, morph) : coarse;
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
