// A fluid's surface. Colours here are already multiplied by their alpha.

// How much is mirrored, by the cosine of the angle of view. It rises sooner than real water's does.
float fresnel(float cosine) {
    float grazing = clamp(1.0 - cosine, 0.0, 1.0);
    return 0.04 + 0.88 * square(grazing) * (0.25 + 0.75 * grazing);
}

vec4 with_reflection(vec4 body, vec3 mirrored, float share) {
    return mix(body, vec4(mirrored * v_gloss.y + v_fog.rgb, v_fog.a), share);
}

#ifdef WAVES
#include "air.glsl"
#include "sky.glsl"

// Two layers of ripples that cross. They calm with distance, where they would only be noise.
vec3 wave_normal(vec3 position, float range) {
    vec2 place = u_wave_origin + position.xz / WAVE_PERIOD;
    vec2 swell = textureLod(u_noise, place * vec2(1.0, 2.0) + u_wave_phase * vec2(1.0, 2.0), 0.0).ba - 0.5;
    vec2 ripple = textureLod(u_noise, place * vec2(5.0, 4.0) + u_wave_phase * vec2(-4.0, 1.0), 0.0).ba - 0.5;
    vec2 slope = swell * 0.13 / (1.0 + range / 90.0) + ripple * 0.13 / (1.0 + range / 24.0);
    return normalize(vec3(slope.x, 1.0, slope.y));
}

#ifdef LAND_REFLECTION
uniform sampler2D u_scene; // the land alone, with alpha where it hides the sky
uniform sampler2D u_scene_depth;

// Its place in the picture, from 0 to 1, and its depth in blocks.
vec3 project(vec3 position) {
    vec4 clip = u_view_projection * vec4(position, 1.0);
    return vec3(0.5 + 0.5 * clip.xy / max(clip.w, 1e-3), clip.w);
}

float land_depth(vec2 place) {
    float stored = textureLod(u_scene_depth, place, 0.0).r;
    return u_near_plane * u_far_plane / (u_far_plane - stored * (u_far_plane - u_near_plane));
}

// Follows the ray across the picture in growing steps, and in halving ones once it is behind land.
vec4 mirrored_land(vec3 position, vec3 ray) {
    float short_of = 0.0;
    float beyond = -1.0;
    float along = 0.3 + 0.004 * length(position);
    for (int steps = 0, halvings = 0; steps < 32 && halvings < 6; steps++) {
        vec3 place = project(position + ray * along);
        if (place.z < 0.1 || any(greaterThan(abs(place.xy - 0.5), vec2(0.6)))) break;
        float behind = place.z - land_depth(place.xy);
        if (behind > 0.0 && (beyond > 0.0 || behind < 1.0 + 2.0 * (along - short_of))) beyond = along;
        else short_of = along;
        halvings += int(beyond > 0.0);
        along = beyond > 0.0 ? 0.5 * (short_of + beyond) : along * 1.27 + 0.2;
    }
    if (beyond < 0.0) return vec4(0.0);
    vec3 place = project(position + ray * beyond);
    vec2 room = min(place.xy, 1.0 - place.xy);
    float is_near = ramp(4.0 + 0.2 * beyond, 2.0 + 0.1 * beyond, place.z - land_depth(place.xy));
    return textureLod(u_scene, place.xy, 0.0) * is_near * ramp(-0.05, 0.0, room.x) * ramp(0.0, 0.08, room.y);
}

// Shallows are clear, and depths take the water's own colour.
vec4 with_depth(vec4 body, vec3 position, float range) {
    vec3 place = project(position);
    float thickness = max(land_depth(place.xy) - place.z, 0.0) * range / place.z;
    float opacity = 1.0 - 0.62 * exp2(-0.3 * thickness) * textureLod(u_scene, place.xy, 0.0).a;
    return body * (opacity * v_fog.a / max(body.a, 1e-4));
}
#endif

vec4 from_above(vec4 body, vec3 view, vec3 normal, float range, float sun) {
    body.rgb = mix(body.rgb, dot(body.rgb, vec3(0.3, 0.55, 0.15)) * vec3(0.4, 1.1, 1.35), 0.45); // sky adds the blue
    vec3 ray = reflect(view, normal);
    ray.y = v_fluid.y > 0.0 ? abs(ray.y) : ray.y;
    vec3 mirrored = with_clouds(air_colour(ray), ray) * v_gloss.x;
    float glint = pow(max(dot(ray, u_light), 0.0), 700.0) * sun * v_gloss.x;
#ifdef LAND_REFLECTION
    vec4 land = mirrored_land(v_position, ray);
    mirrored = mirrored * (1.0 - land.a) + land.rgb;
    glint *= 1.0 - land.a;
    if (v_fluid.y > 0.0) body = with_depth(body, v_position, range);
#endif
    vec4 surface = with_reflection(body, mirrored, fresnel(-dot(view, normal)));
    return surface + vec4(u_direct_light * 1.6 * glint * v_gloss.y, 0.0);
}

// The sky shows through a window overhead, and around that the surface mirrors the depths.
vec4 from_below(vec4 body, vec3 view, vec3 normal) {
    vec3 ray = refract(view, -normal, 1.2);
    float window = smoothstep(0.0, 0.6, ray.y);
    vec3 sky = with_clouds(air_colour(ray), ray) * v_gloss.x * v_gloss.y;
    vec4 mirror = vec4(mix(body.rgb, u_fluid_colour.rgb * 1.3 * body.a, 0.6) * (1.0 + 1.6 * (normal.x + normal.z)), body.a);
    return mix(mirror, vec4(sky, v_fog.a), 0.7 * window);
}

vec4 fluid_surface(vec4 body, float sun) {
    float range = length(v_position);
    vec3 view = v_position / range;
    vec3 normal = v_fluid.y > 0.0 ? wave_normal(v_position, range) : v_fluid.xyz;
#ifdef SUBMERGED
    if (!gl_FrontFacing && v_fluid.y > 0.0) return from_below(body, view, normalize(normal * vec3(3.0, 1.0, 3.0)));
#endif
    return gl_FrontFacing ? from_above(body, view, normal, range, sun) : body;
}

#elif defined(SKY_REFLECTION)

vec4 fluid_surface(vec4 body, float sun) {
    return gl_FrontFacing ? with_reflection(body, v_reflection.rgb * v_gloss.x, fresnel(v_reflection.w)) : body;
}

#else

vec4 fluid_surface(vec4 body, float sun) {
    return body;
}

#endif
