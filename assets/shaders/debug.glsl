// The debug views that recolour terrain, numbered as in csrc/include/craton/picture.h.

const int WIREFRAME = 2;
const int LIGHT_LEVELS = 3;

vec3 wireframe(vec3 colour) {
    vec2 pixels = min(v_debug.xy, 1.0 - v_debug.xy) / max(fwidth(v_debug.xy), 1e-6);
    return mix(vec3(0.95), 0.25 * colour, ramp(0.2, 1.0, min(pixels.x, pixels.y)));
}

// Red is block light and blue is sky light, in sixteen steps each. Green is their mean.
vec3 light_levels() {
    vec2 levels = clamp(floor(v_debug.wz + 0.5), 0.0, 15.0) / 15.0;
    return vec3(levels.x, 0.5 * (levels.x + levels.y), levels.y);
}

vec3 cascade_colour(vec3 colour) {
    vec4 is_past = step(u_cascade_ends, vec4(length(v_position)));
    vec4 is_in = vec4(1.0, is_past.xyz) - is_past;
    vec3 tint = is_in.xyz + vec3(is_in.ww, 0.0) + is_past.w;
    return (0.25 + 0.75 * tint) * (0.15 + dot(colour, vec3(0.33)));
}

vec3 debug_colour(vec3 colour) {
    vec3 lines = wireframe(colour);
    return u_debug_view == WIREFRAME ? lines : u_debug_view == LIGHT_LEVELS ? light_levels() : cascade_colour(colour);
}
