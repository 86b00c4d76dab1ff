// Shades a terrain quad: its texture, light, shadow and fog, and the surface of a fluid.

#include "frame.glsl"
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
#ifdef FILLED_HOLES
    texel.rgb *= 0.6 + 0.4 * texel.a; // holes are filled with the shade inside the tree
#endif

#ifdef SHADOWS
    // With multisampling, a pixel's centre may lie outside its quad, and inside a wall's shadow.
    float sun = sunlight(clamp(v_position, v_low, v_high), v_shadow_offset, v_sunlit.a);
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
#endif

#ifdef CUTOUT
    if (texel.a < 0.5) discard;
#endif
#ifdef TRANSLUCENT
#ifdef DEPTH_ONLY
    if (v_fluid.w > 0.0 || texel.a < 0.02) discard;
#endif
    colour *= texel.a;
    if (v_fluid.w > 0.0) colour = fluid_surface(colour, sun);
    else if (!gl_FrontFacing) discard;
#endif
}
