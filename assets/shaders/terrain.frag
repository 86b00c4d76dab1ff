// Shades a terrain quad: its texture, light, shadow and fog, and the surface of a fluid.

#include "frame.glsl"
#include "packing.glsl"
#include "atlas.glsl"
#define VARYING in
#include "terrain_varyings.glsl"

#ifdef SHADOWS
#include "shadows.glsl"
#endif
#ifdef TRANSLUCENT
#include "water.glsl"
#endif
#ifdef DEBUG
#include "debug.glsl"
#endif

out vec4 colour; // premultiplied by alpha

#ifdef SHADOWS
// With multisampling, a pixel's centre may lie outside its quad, and inside a wall's shadow.
vec3 position_on_quad() {
    vec3 low = vec3(unpack_cell(v_cell)) - u_eye_fraction;
#ifdef MERGED
    return clamp(v_position, low, low + 1.0 + vec3(growth_of(v_face)));
#else
    return clamp(v_position, low, low + 1.0);
#endif
}

// xyz is in texels, and w is towards the light in blocks.
vec4 shadow_offset() {
    bool is_thin = (v_face & FALSE_NORMAL) != 0u;
    return is_thin ? vec4(u_light * 6.0, 0.12) : vec4(normal_of(v_face) * 1.8 + u_light * 0.5, 0.0);
}
#endif

#if defined(SHADOWS) && defined(SUBMERGED)
// The pattern of light that waves cast on the sea bed. It is brightest where two drifting noises
// are equal.
float caustics() {
    vec2 place = u_wave_origin + (v_position.xz + 0.4 * v_position.y) / WAVE_PERIOD;
    float one = textureLod(u_noise, place * 3.0 + u_wave_phase * vec2(2.0, 1.0), 0.0).g;
    float other = textureLod(u_noise, place.yx * 2.0 - u_wave_phase * vec2(1.0, 2.0), 0.0).g;
    return 0.6 + 2.2 * square(ramp(0.22, 0.0, abs(one - other)));
}
#endif

void main() {
    vec4 texel = sprite_texel();
#if defined(CUTOUT) && !defined(DEBUG)
    if (texel.a < 0.5) discard;
#endif
#ifdef FILLED_HOLES
    texel.rgb *= 0.6 + 0.4 * texel.a; // holes are filled with the shade inside the tree
#endif

#ifdef SHADOWS
    float sun = sunlight(position_on_quad(), shadow_offset(), v_sunlit.a);
#ifdef SUBMERGED
    sun *= caustics();
#endif
    vec3 light = mix(v_light, v_sunlit.rgb, sun);
#else
    float sun = 1.0;
    vec3 light = v_light;
#endif
    colour = vec4(texel.rgb * light + v_fog.rgb, v_fog.a);
#ifdef DEBUG
    colour.rgb = debug_colour(colour.rgb) * colour.a;
#ifdef CUTOUT
    if (texel.a < 0.5) discard; // only now, since the wireframe takes derivatives
#endif
#endif

#ifdef TRANSLUCENT
    bool is_fluid = (v_face & FLUID) != 0u;
#ifdef DEPTH_ONLY
    if (is_fluid || texel.a < 0.02) discard;
#endif
    colour *= texel.a;
    if (is_fluid) colour = fluid_surface(colour, sun);
    else if (!gl_FrontFacing) discard;
#endif
}
