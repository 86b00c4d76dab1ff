// Shades an item, a letter on a sign, or the cracks in a block.

#include "frame.glsl"
#define VARYING in
#include "entity_varyings.glsl"

#ifdef SHADOWS
#include "shadows.glsl"
#endif

uniform sampler2D u_texture;
uniform float u_texture_size;

out vec4 colour; // premultiplied by alpha

// In the texture's pixels.
float pixel_size() {
    return max(length(dFdx(v_smooth_uv)), length(dFdy(v_smooth_uv))) * u_texture_size;
}

#ifdef GLYPHS
const float DISTANCE_RANGE = 12.0; // of the glyphs' distance field; see csrc/render/ui/font.c
const float OUTLINE = 2.2;
const vec3 PALE_OUTLINE = vec3(0.94, 0.92, 0.8);

// An outline sets letters off from any wood. It is faint unless they glow.
vec4 surface() {
    float inside = (textureLod(u_texture, v_uv, 0.0).r - 0.5) * DISTANCE_RANGE;
    float blur = clamp(pixel_size(), 0.1, 7.0);
    float letter = clamp(0.5 + inside / blur, 0.0, 1.0);
    float outline = clamp(0.5 + (inside + OUTLINE) / blur, 0.0, 1.0);
    bool is_dark = dot(v_colour.rgb, vec3(1.0)) < 0.4;
    outline *= mix(is_dark ? 0.14 : 0.55, 1.0, v_glow) * (1.0 - letter);
    vec3 sum = v_colour.rgb * letter + (is_dark ? PALE_OUTLINE : 0.2 * v_colour.rgb) * outline;
    return vec4(sum / max(letter + outline, 1e-4), (letter + outline) * v_colour.a);
}
#else
const float DEEPEST_LEVEL = 4.0; // the last that the smallest sprite has

vec4 surface() {
    vec4 texel = textureLod(u_texture, v_uv, clamp(log2(pixel_size() + 1e-6) - 0.5, 0.0, DEEPEST_LEVEL));
    return v_uv.x < 0.0 ? vec4(1.0) : texel;
}
#endif

void main() {
    vec4 texel = surface();
#ifdef CUTOUT
    if (texel.a < 0.5) discard;
    texel.a = 1.0;
#else
    if (texel.a < 0.02) discard;
#endif

#if defined(CRACKS)
    // Blending doubles the product of this and the block, so a middle grey changes nothing.
    colour = vec4(mix(vec3(0.5), texel.rgb, texel.a * v_fog.a), 1.0);
#elif !defined(DEPTH_ONLY)
    vec3 light = v_light;
#ifdef SHADOWS
    light = mix(light, v_sunlit.rgb, sunlight(v_position, vec4(v_normal * 1.8 + u_light * 0.5, 0.0), v_sunlit.a));
#endif
    colour = vec4(texel.rgb * light + v_fog.rgb, v_fog.a) * texel.a;
#endif
}
