#include "frame.glsl"
#include "atlas.glsl"
#define VARYING in
#include "varyings.glsl"

#ifdef SHADOWS
#include "shadows.glsl"
#endif
#ifdef TRANSLUCENT
#include "water.glsl"
#endif
#ifdef DEBUG
#include "debug.glsl"
#endif

out vec4 colour; // multiplied by its alpha

void main() {
    vec4 texel = sprite_texel();
#ifdef FILLED_HOLES
    texel.rgb *= 0.6 + 0.4 * texel.a; // what would show through is the shade within the tree
#endif

#ifdef SHADOWS
    float sun = sunlight(v_position, v_lift, v_sunlit.a);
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
    colour *= texel.a;
    if (v_fluid.w > 0.0) colour = fluid_surface(colour, sun);
    else if (!gl_FrontFacing) discard;
#endif
}
