// Places one instance of a model (csrc/render/entity/batches.h), and computes its light and fog.

#include "frame.glsl"
#include "atmosphere.glsl"
#include "light.glsl"
#include "fog.glsl"

uniform float u_texture_size;
uniform int u_cascade;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv; // in pixels, or negative for a plain colour
layout(location = 3) in vec4 tint; // alpha is its emission

layout(location = 4) in vec4 row_x;
layout(location = 5) in vec4 row_y;
layout(location = 6) in vec4 row_z;
layout(location = 7) in vec4 uv_window;
layout(location = 8) in vec4 colour;
layout(location = 9) in vec4 levels; // sky light, block light, emission and flash

#define VARYING out
#include "entity_varyings.glsl"

vec3 transformed(vec4 point) {
    return vec3(dot(row_x, point), dot(row_y, point), dot(row_z, point));
}

#ifndef DEPTH_ONLY
void pass_light(vec3 place) {
    vec3 facing = normalize(transformed(vec4(normal, 0.0)));
    Light light = Light(perceived_sky_light(15.0 * levels.x), 15.0 * levels.y, 1.0);
    float emission = 15.0 * max(tint.a, levels.z);
    float range = length(place) + 1e-6;
    float clear;
    v_fog = fog_at(place, place / range, range, light.sky, clear);
    v_fog.rgb += levels.w * clear;
    vec3 surface = tint.rgb * clear * (1.0 - levels.w);
    float open_sky = ramp(11.0, 15.0, light.sky);
#ifdef SHADOWS
    v_light = surface * light_on(facing, emission, light, 0.0);
    v_sunlit = vec4(surface * light_on(facing, emission, light, ramp(0.0, 6.0, light.sky)), open_sky);
    v_position = place;
    v_normal = facing;
#else
    v_light = surface * light_on(facing, emission, light, open_sky * open_sky);
#endif
#ifdef GLYPHS
    v_colour = colour;
    v_glow = levels.z;
#endif
}
#endif

void main() {
    vec3 place = transformed(vec4(position, 1.0));
    v_uv = (uv_window.xy + uv * uv_window.zw) / u_texture_size;
    v_smooth_uv = v_uv;
#ifdef DEPTH_ONLY
    gl_Position = u_to_shadow_map[u_cascade] * vec4(place, 1.0);
#else
    gl_Position = u_view_projection * vec4(place, 1.0);
    pass_light(place);
#endif
}
