// The sky, with the terrain LOD composited over it.

#include "frame.glsl"
#include "atmosphere.glsl"
#include "sky.glsl"

in vec3 v_ray;
#ifndef FINE_SKY
in vec4 v_background;
#endif

out vec4 colour;

#ifdef LOD
uniform sampler2D u_lod_backdrop;
#endif

#ifdef CELESTIAL_BODIES
in vec3 v_celestial;

vec3 with_celestial_bodies(vec3 sky, vec3 direction) {
#ifdef STARS
    sky += starlight(normalize(v_celestial)) * ramp(0.02, 0.25, direction.y);
#endif
    vec4 body = sun_or_moon(v_celestial);
    return with_clouds(mix(sky, max(sky, body.rgb), body.a * ramp(-0.03, 0.02, direction.y)), direction);
}
#endif

void main() {
#ifdef FINE_SKY
    vec3 direction = normalize(v_ray);
    vec4 behind = background(direction);
    // Dither, since eight bits would show bands in so slow a gradient.
    behind.rgb += (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
#else
    vec3 direction = v_ray;
    vec4 behind = v_background;
#endif
#ifdef CELESTIAL_BODIES
    behind.rgb = with_celestial_bodies(behind.rgb, direction);
#endif
#ifdef LOD
    vec4 land = texelFetch(u_lod_backdrop, ivec2(gl_FragCoord.xy), 0);
    behind.rgb = land.rgb + min(behind.rgb, 1.0) * (1.0 - land.a);
#endif
    colour = vec4(behind.rgb * behind.a, 1.0);
}
