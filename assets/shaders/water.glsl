// Shades a fluid's surface. Colours here are premultiplied by alpha.

#include "waves.glsl"

vec4 with_reflection(vec4 body, vec3 reflected, float share) {
    return mix(body, vec4(reflected * v_gloss.y + v_fog.rgb, v_fog.a), share);
}

#ifdef WAVES
#include "atmosphere.glsl"
#include "sky.glsl"

#ifdef LAND_REFLECTION
uniform sampler2D u_scene; // the terrain alone, with alpha where it hides the sky
uniform sampler2D u_scene_depth;

// Returns a point's screen position, from 0 to 1, and its depth in blocks.
vec3 project(vec3 position) {
    vec4 clip = u_view_projection * vec4(position, 1.0);
    return vec3(0.5 + 0.5 * clip.xy / max(clip.w, 1e-3), clip.w);
}

float land_depth(vec2 place) {
    float stored = textureLod(u_scene_depth, place, 0.0).r;
    return u_near_plane * u_far_plane / (u_far_plane - stored * (u_far_plane - u_near_plane));
}

// Screen-space reflection: marches the ray in growing steps, and bisects once it is behind the
// terrain.
vec4 reflected_terrain(vec3 position, vec3 ray) {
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

#ifdef LOD
uniform sampler2D u_lod_backdrop;

// The terrain LOD is treated as infinitely far, so only the ray's direction matters. The LOD's own
// water has no such reflection, so it fades out before the two meet.
vec4 reflected_lod(vec3 ray) {
    vec3 place = project(ray);
    vec2 room = min(place.xy, 1.0 - place.xy);
    float share = ramp(-0.05, 0.0, room.x) * ramp(0.0, 0.08, room.y) * step(0.05, place.z);
    return textureLod(u_lod_backdrop, place.xy, 0.0) * share * ramp(u_fog_end, 0.5 * u_fog_start, length(v_position.xz));
}
#endif

// Shallows are clear, and depths take the water's own colour.
vec4 with_depth(vec4 body, vec3 position, float range) {
    vec3 place = project(position);
    float thickness = max(land_depth(place.xy) - place.z, 0.0) * range / place.z;
    float opacity = 1.0 - 0.62 * exp2(-0.3 * thickness) * textureLod(u_scene, place.xy, 0.0).a;
    return body * (opacity * v_fog.a / max(body.a, 1e-4));
}
#endif

vec4 from_above(vec4 body, vec3 view, vec3 normal, float range, float sun) {
    body.rgb = tint_by_sky(body.rgb);
    vec3 ray = reflect(view, normal);
    ray.y = v_fluid.y > 0.0 ? abs(ray.y) : ray.y;
    vec3 reflected = with_clouds(sky_colour(ray), ray) * v_gloss.x;
    float glint = specular_along(ray) * sun * v_gloss.x;
#ifdef LAND_REFLECTION
    vec4 land = reflected_terrain(v_position, ray);
#ifdef LOD
    land += reflected_lod(ray) * (1.0 - land.a) * v_gloss.x;
#endif
    reflected = reflected * (1.0 - land.a) + land.rgb;
    glint *= 1.0 - land.a;
    if (v_fluid.y > 0.0) body = with_depth(body, v_position, range);
#endif
    vec4 surface = with_reflection(body, reflected, fresnel(-dot(view, normal)));
    return surface + vec4(u_direct_light * 1.6 * glint * v_gloss.y, 0.0);
}

// From below, the sky shows through Snell's window overhead, and around it the surface reflects the
// depths.
vec4 from_below(vec4 body, vec3 view, vec3 normal) {
    vec3 ray = refract(view, -normal, 1.2);
    float window = smoothstep(0.0, 0.6, ray.y);
    vec3 sky = with_clouds(sky_colour(ray), ray) * v_gloss.x * v_gloss.y;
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
