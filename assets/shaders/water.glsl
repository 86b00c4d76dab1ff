// Shades a fluid's surface. Colours here are premultiplied by alpha.

#include "waves.glsl"

vec4 with_reflection(vec4 body, vec3 reflected, float share) {
    return mix(body, vec4(reflected * v_gloss.y + v_fog.rgb, v_fog.a), share);
}

#ifdef WAVES
#include "atmosphere.glsl"
#include "sky.glsl"

bool is_top() {
    return normal_of(v_face).y > 0.0;
}

#ifdef LAND_REFLECTION
uniform sampler2D u_scene; // the terrain alone, with alpha where it hides the sky
uniform sampler2D u_scene_depth;

// From a point's x, y and w in clip space to its screen position, from 0 to 1, and its depth in
// blocks.
vec3 to_screen(vec3 clip) {
    return vec3(0.5 + 0.5 * clip.xy / max(clip.z, 1e-3), clip.z);
}

vec3 project(vec3 position) {
    return to_screen((u_view_projection * vec4(position, 1.0)).xyw);
}

float land_depth(vec2 place) {
    float stored = textureLod(u_scene_depth, place, 0.0).r;
    return u_near_plane * u_far_plane / (u_far_plane - stored * (u_far_plane - u_near_plane));
}

// How far behind the terrain a point in clip space is, in blocks.
float depth_behind(vec3 clip) {
    return clip.z - land_depth(to_screen(clip).xy);
}

// How far a ray in clip space goes before it is well off the screen, or has come back to the eye.
float length_on_screen(vec3 origin, vec3 direction) {
    vec4 room = 1.2 * origin.z + vec4(origin.xy, -origin.xy);
    vec4 closing = max(-1.2 * direction.z - vec4(direction.xy, -direction.xy), 1e-6);
    vec4 sides = room / closing;
    return min(min(min(sides.x, sides.y), min(sides.z, sides.w)), (origin.z - 0.1) / max(-direction.z, 1e-6));
}

float next_step(float along) {
    return along * 1.27 + 0.2;
}

vec4 steps_from(float along) {
    vec4 ends = vec4(along);
    for (int i = 1; i < 4; i++) ends[i] = next_step(ends[i - 1]);
    return ends;
}

// Marches in growing steps, and returns the first one that ends just behind the terrain, as its two
// distances along the ray, or -1. Four are taken at once, so that a GPU waits for their depths
// together.
vec2 march(vec3 origin, vec3 direction, float first, float limit) {
    vec4 ends = steps_from(first);
    float start = 0.0;
    for (int rounds = 0; rounds < 8 && ends.x <= limit; rounds++) {
        vec4 starts = vec4(start, ends.xyz);
        vec4 behind = vec4(depth_behind(origin + direction * ends.x), depth_behind(origin + direction * ends.y),
                           depth_behind(origin + direction * ends.z), depth_behind(origin + direction * ends.w));
        vec4 hits = vec4(greaterThan(behind, vec4(0.0))) * vec4(lessThan(behind, 1.0 + 2.0 * (ends - starts))) * step(ends, vec4(limit));
        if (hits != vec4(0.0))
            return hits.x > 0.0 ? vec2(start, ends.x) : hits.y > 0.0 ? ends.xy : hits.z > 0.0 ? ends.yz : ends.zw;
        start = ends.w;
        ends = steps_from(next_step(start));
    }
    return vec2(-1.0);
}

// Screen-space reflection: marches the ray, and bisects the step in which it meets the terrain.
vec4 reflected_terrain(vec3 position, vec3 ray) {
    vec3 origin = (u_view_projection * vec4(position, 1.0)).xyw;
    vec3 direction = (u_view_projection * vec4(ray, 0.0)).xyw;
    // Nothing shows beyond the fog. The factor leaves room for the step that crosses its end.
    float to_fog = 1.3 * (u_fog_end - dot(position.xz, normalize(ray.xz + 1e-6))) / (length(ray.xz) + 1e-6);
    vec2 hit = march(origin, direction, 0.3 + 0.004 * length(position), min(length_on_screen(origin, direction), to_fog));
    if (hit.y < 0.0) return vec4(0.0);
    for (int halvings = 0; halvings < 5; halvings++) {
        float middle = 0.5 * (hit.x + hit.y);
        hit = depth_behind(origin + direction * middle) > 0.0 ? vec2(hit.x, middle) : vec2(middle, hit.y);
    }
    float beyond = hit.y;
    vec3 place = to_screen(origin + direction * beyond);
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
    ray.y = is_top() ? abs(ray.y) : ray.y;
    vec3 reflected = with_clouds(sky_colour(ray), ray) * v_gloss.x;
    float glint = specular_along(ray) * sun * v_gloss.x;
#ifdef LAND_REFLECTION
    vec4 land = reflected_terrain(v_position, ray);
#ifdef LOD
    land += reflected_lod(ray) * (1.0 - land.a) * v_gloss.x;
#endif
    reflected = reflected * (1.0 - land.a) + land.rgb;
    glint *= 1.0 - land.a;
    if (is_top()) body = with_depth(body, v_position, range);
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
    vec3 normal = is_top() ? wave_normal(v_position, range) : normal_of(v_face);
#ifdef SUBMERGED
    if (!gl_FrontFacing && is_top()) return from_below(body, view, normalize(normal * vec3(3.0, 1.0, 3.0)));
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
