// Unpacks a corner of a terrain quad, and computes its light and fog.

#include "frame.glsl"
#include "packing.glsl"
#include "atmosphere.glsl"
#include "light.glsl"
#include "fog.glsl"
#include "quad.glsl"

invariant gl_Position; // so that a cut-out overlay lies exactly on its solid face

out vec2 v_uv;
flat out Sprite v_sprite;
#define VARYING out
#include "terrain_varyings.glsl"

vec3 tint_of(uint surface) {
    return vec3(ivec3(uvec3(surface >> 11, surface >> 5, surface) & uvec3(31u, 63u, 31u))) / vec3(31.0, 63.0, 31.0);
}

// The light at the quad's four corners.
struct Lights {
    vec4 sky, block, ambient_factor;
};

Lights lights_of(uvec4 quad) {
    return Lights(vec4(bytes(quad.y) & 63) / 4.0, vec4(bytes(quad.z) & 63) / 4.0, 1.0 - 0.17 * vec4(bytes(quad.y) >> 6));
}

// Splits along the diagonal whose ends are more alike, so that one odd corner stays in one triangle.
int choose_corner(Lights lights) {
    vec4 lightness = (lights.sky + lights.block + 0.25) * lights.ambient_factor;
    return (gl_VertexID + int(abs(lightness.x - lightness.z) > abs(lightness.y - lightness.w))) & 3;
}

Light light_at(Lights lights, vec2 across) {
    vec4 shares = vec4(1.0 - across.x, across.x, across.x, 1.0 - across.x) *
                  vec4(1.0 - across.y, 1.0 - across.y, across.y, across.y);
    Light light = Light(dot(lights.sky, shares), dot(lights.block, shares), dot(lights.ambient_factor, shares));
    light.sky = perceived_sky_light(light.sky);
    return light;
}

void pass_light(Corner corner, Light light, vec3 tint) {
    float open_sky = ramp(11.0, 15.0, light.sky); // an estimate of direct light, where no shadow map covers
#ifdef SHADOWS
    v_light = tint * light_on(corner.normal, corner.emission, light, 0.0);
    v_sunlit = vec4(tint * light_on(corner.normal, corner.emission, light, ramp(0.0, 6.0, light.sky)), open_sky);
    v_cell = pack_cell(corner.cell);
#elif defined(BEYOND_SHADOWS)
    // What terrain.frag makes of the two above, where it has only the estimate.
    v_light = tint * mix(light_on(corner.normal, corner.emission, light, 0.0),
                         light_on(corner.normal, corner.emission, light, ramp(0.0, 6.0, light.sky)), open_sky);
#else
    v_light = tint * light_on(corner.normal, corner.emission, light, open_sky * open_sky);
#endif
}

void main() {
    uvec4 quad = fetch_quad();
    Lights lights = lights_of(quad);
    int which = choose_corner(lights);
    Corner corner = fetch_corner(quad, which);
    Light light = light_at(lights, corner.across);

    vec3 position = corner.position;
    float range = length(position) + 1e-6;
#ifdef TRANSLUCENT
    bool is_fluid = (corner.flags & FLUID) != 0u;
    // A fluid's surface is lit by its own cell, in which sky light has already lost a level. Undo
    // that.
    if (is_fluid && corner.normal.y > 0.0) light.sky *= min(15.0 / 14.0, 15.0 / (light.sky + 1e-3));
    // Seen from inside, a fluid's side would fight for depth with the glass that holds it.
    if (is_fluid && corner.normal.y == 0.0 && dot(corner.normal, position) > 0.0) position -= corner.normal * 0.004;
#endif
    gl_Position = u_view_projection * vec4(position, 1.0);
#ifdef MERGED
    // Sections are culled whole, so many quads beyond the fog get this far. Move them off screen.
    vec2 low = vec2(corner.cell.xz) - u_eye_fraction.xz;
    vec2 high = low + 1.0 + vec2(corner.growth.xz);
    if (length(max(max(low, -high), 0.0)) > u_fog_end + 1.0) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
#endif
    v_uv = corner.uv;
    v_sprite = corner.sprite;

    float clear;
    v_fog = fog_at(position, position / range, range, light.sky, clear);
    pass_light(corner, light, tint_of(quad.w) * clear);

#if defined(SHADOWS) || defined(WAVES) || defined(DEBUG)
    v_position = position;
#endif
#if defined(SHADOWS) || defined(TRANSLUCENT)
    v_face = pack_face(corner.flags, corner.growth);
#endif
#ifdef TRANSLUCENT
    v_gloss = vec2(ramp(6.0, 14.0, light.sky), clear);
#endif
#ifdef SKY_REFLECTION
    v_reflection = vec4(sky_colour(reflect(position / range, corner.normal)), abs(dot(position, corner.normal)) / range);
#endif
#ifdef DEBUG
    v_debug = vec4(float(which == 1 || which == 2), float(which >> 1), light.sky, light.block);
#endif
}
