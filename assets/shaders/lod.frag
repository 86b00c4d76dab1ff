// The terrain LOD is a smooth surface, but is shaded like the blocks that it stands for: by mixing
// the colours of their tops and sides in the proportions that are visible from this angle.

#include "frame.glsl"
#include "waves.glsl"
#define VARYING in
#include "lod_varyings.glsl"

#include "sky.glsl"

uniform sampler2DArray u_lod_tops, u_lod_sides, u_lod_steps; // see csrc/view/lod/lod_tile.h

out vec4 colour; // premultiplied by alpha

const float STEEPEST = 8.0;
const float SHEER = 2.0; // the slope from which the surface counts as a wall
const float FACETS = 0.6;
const float MOTTLING = 0.34; // brightness noise, for each block of step height

// Samples the level that is `up` coarser than the patch's own.
vec4 texel_of(sampler2DArray layers, int up) {
    int level = min(v_level + up, u_lod_top_level);
    return textureLod(layers, vec3((v_place / float(1 << level - v_level) + 0.5) / float(WINDOW), level), 0.0);
}

vec4 blended(sampler2DArray layers) {
    vec4 own = texel_of(layers, 0);
    return v_position.w > 0.0 ? mix(own, texel_of(layers, 1), v_position.w) : own;
}

// Two random numbers from 0 to 1 for the level's cube that contains this point. The third value
// fades to 0 as the cube becomes too small on screen.
vec3 grain_at(int level, vec3 spread) {
    float size = float(1 << level);
    ivec3 cube = ivec3(floor(v_position.xyz + u_eye_fraction - vec3(0.0, 0.01, 0.0))) + u_eye_block >> level;
    return vec3(hash_cell(cube).xy, ramp(2.5 * size, 0.6 * size, max(spread.x, max(spread.y, spread.z))));
}

// The visible shares of x faces, tops and z faces. Steps that face the eye show their sides, and
// those that face away hide the tops behind them.
vec3 face_shares(vec4 steps, vec3 view, vec2 wall) {
    vec2 facing = max(mix(steps.yw, steps.xz, step(0.0, view.xz)), wall) * abs(view.xz);
    float away = dot(mix(steps.xz, steps.yw, step(0.0, view.xz)), abs(view.xz));
    float down = max(-view.y, 0.0);
    vec3 areas = vec3(facing.x, down * down / (down + away + 1e-4) + 1e-4, facing.y);
    return areas / (areas.x + areas.y + areas.z);
}

// Adds blocky noise: each cube favours one face, picked at random by the shares, and varies in
// brightness.
vec3 with_grain(vec3 shares, vec3 grain, float roughness) {
    vec2 past = step(vec2(shares.x, shares.x + shares.y), 0.01 + 0.98 * grain.xx);
    vec3 one_face = vec3(1.0 - past.x, past.x - past.y, past.y);
    return mix(shares, one_face, FACETS * grain.z) * (1.0 + (grain.y - 0.5) * grain.z * roughness);
}

vec3 land_colour(vec3 top, vec3 side, vec4 steps, vec3 view, vec2 wall, vec3 spread) {
    vec3 shares = face_shares(steps, view, wall);
    float roughness = min(min(steps.x, steps.y) + min(steps.z, steps.w) + 0.25 * dot(steps, vec4(1.0)), 1.5);
    float mottling = 0.05 + MOTTLING * roughness * (1.0 - 0.5 * side.r);
    shares = mix(with_grain(shares, grain_at(v_level, spread), mottling),
                 with_grain(shares, grain_at(v_level + 1, spread), mottling), v_position.w);
    return top * unpack_light(v_lights.y) * shares.y + side * (unpack_light(v_lights.x) * shares.x + unpack_light(v_lights.z) * shares.z);
}

vec3 water_colour(vec3 body, vec3 view, float range) {
#ifdef WAVES
    vec3 normal = wave_normal(v_position.xyz, range);
    vec3 ray = reflect(view, normal);
    ray.y = abs(ray.y);
    vec3 glint = u_direct_light * 1.6 * specular_along(ray);
    return mix(tint_by_sky(body), with_clouds(v_reflected_sky, ray), fresnel(-dot(view, normal))) + glint;
#elif defined(SKY_REFLECTION)
    return mix(body, v_reflected_sky, fresnel(abs(view.y)));
#else
    return body;
#endif
}

void main() {
    vec3 normal = normalize(cross(dFdx(v_position.xyz), dFdy(v_position.xyz)));
    vec3 spread = fwidth(v_position.xyz);
    vec4 top = blended(u_lod_tops);
    vec4 side = blended(u_lod_sides);
    vec4 steps = blended(u_lod_steps);
    float opacity = 1.0 - smoothstep(u_lod_fade.x, u_lod_fade.y, length(v_position.xz));
    if (top.a < 0.01 || opacity == 0.0) discard;

    float range = length(v_position.xyz);
    vec3 view = v_position.xyz / range;
    top.rgb /= top.a;
    side /= top.a;
    vec2 slope = abs(normal.xz) / (abs(normal.y) + 0.02);
    vec2 wall = max(slope - SHEER, 0.0);
    side.rgb = mix(side.rgb, v_wall.rgb / v_wall.a, min(0.5 * (wall.x + wall.y), 1.0));
    vec3 land = land_colour(top.rgb, side.rgb, steps * steps * STEEPEST, view, wall, spread);
    float water = square(min(side.a, 1.0)) * ramp(SHEER, 0.5, slope.x + slope.y);
    vec3 surface = water > 0.0 ? mix(land, water_colour(top.rgb * unpack_light(v_lights.y), view, range), water) : land;
    colour = vec4(surface * v_fog.a + v_fog.rgb, 1.0) * opacity;
}
