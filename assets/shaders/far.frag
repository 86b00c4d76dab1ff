// Distant land is smooth, but is shaded as the staircase of blocks that it stands for: by how much
// of their tops, and of their sides, an eye sees from this angle.

#include "frame.glsl"
#include "waves.glsl"
#define VARYING in
#include "far_varyings.glsl"

#ifdef WAVES
#include "sky.glsl"
#endif

uniform sampler2DArray u_far_tops, u_far_sides, u_far_steps; // see csrc/stream/far_tile.h

out vec4 colour; // multiplied by its alpha

const float STEEPEST = 8.0;
const float SHEER = 2.0; // a slope from which the surface itself is a wall
const float CREVICES = 0.1; // the shade of a rough surface, for each block of its steps

vec4 blended(sampler2DArray layers) {
    vec4 own = textureLod(layers, vec3(v_places.xy, v_levels.x), 0.0);
    return v_position.w > 0.0 ? mix(own, textureLod(layers, vec3(v_places.zw, v_levels.y), 0.0), v_position.w) : own;
}

// Steps that face the eye show their sides. Those that face away hide the tops behind them.
vec3 land_colour(vec3 top, vec3 side, vec4 steps, vec3 view, vec3 normal) {
    vec2 wall = max(abs(normal.xz) / (abs(normal.y) + 0.02) - SHEER, 0.0);
    vec2 facing = max(mix(steps.yw, steps.xz, step(0.0, view.xz)), wall) * abs(view.xz);
    float away = dot(mix(steps.xz, steps.yw, step(0.0, view.xz)), abs(view.xz));
    float down = max(-view.y, 0.0);
    float tops = down * down / (down + away + 1e-4) + 1e-4;
    float roughness = min(steps.x, steps.y) + min(steps.z, steps.w);
    vec3 sum = top * v_top_light * tops + side * (v_x_light * facing.x + v_z_light * facing.y);
    return sum / ((tops + facing.x + facing.y) * (1.0 + CREVICES * min(roughness, 2.0)));
}

vec3 water_colour(vec3 body, vec3 view, float range) {
#ifdef WAVES
    vec3 normal = wave_normal(v_position.xyz, range);
    vec3 ray = reflect(view, normal);
    ray.y = abs(ray.y);
    vec3 glint = u_direct_light * 1.6 * glint_along(ray);
    return mix(under_the_sky(body), with_clouds(v_mirrored, ray), fresnel(-dot(view, normal))) + glint;
#elif defined(SKY_REFLECTION)
    return mix(body, v_mirrored, fresnel(abs(view.y)));
#else
    return body;
#endif
}

void main() {
    vec3 normal = normalize(cross(dFdx(v_position.xyz), dFdy(v_position.xyz)));
    vec4 top = blended(u_far_tops);
    vec4 side = blended(u_far_sides);
    vec4 steps = blended(u_far_steps);
    float left = 1.0 - smoothstep(u_far_fade.x, u_far_fade.y, length(v_position.xz));
    if (top.a < 0.01 || left == 0.0) discard;

    float range = length(v_position.xyz);
    vec3 view = v_position.xyz / range;
    top.rgb /= top.a;
    side /= top.a;
    vec3 land = land_colour(top.rgb, side.rgb, steps * steps * STEEPEST, view, normal);
    vec3 surface = mix(land, water_colour(top.rgb * v_top_light, view, range), square(min(side.a, 1.0)));
    colour = vec4(surface * v_fog.a + v_fog.rgb, 1.0) * left;
}
