#include "frame.glsl"
#include "air.glsl"
#include "sky.glsl"

in vec3 v_ray;
#ifndef FINE_SKY
in vec4 v_air;
#endif

out vec4 colour;

#ifdef FAR_LAND
uniform sampler2D u_far_land;
#endif

#ifdef HEAVENS
in vec3 v_celestial;

vec3 with_heavens(vec3 sky, vec3 direction) {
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
    vec4 air = background(direction);
    // Eight bits would show bands in so slow a gradient.
    air.rgb += (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
#else
    vec3 direction = v_ray;
    vec4 air = v_air;
#endif
#ifdef HEAVENS
    air.rgb = with_heavens(air.rgb, direction);
#endif
#ifdef FAR_LAND
    vec4 land = texelFetch(u_far_land, ivec2(gl_FragCoord.xy), 0);
    air.rgb = land.rgb + min(air.rgb, 1.0) * (1.0 - land.a);
#endif
    colour = vec4(air.rgb * air.a, 1.0);
}
