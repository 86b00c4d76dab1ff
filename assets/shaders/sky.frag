#include "frame.glsl"
#include "air.glsl"
#include "sky.glsl"

in vec2 v_screen;

out vec4 colour;

vec3 open_sky(vec3 direction) {
    vec3 place = celestial(direction);
    vec3 sky = air_colour(direction);
#ifdef STARS
    sky += starlight(place) * ramp(0.02, 0.25, direction.y);
#endif
    vec4 body = sun_or_moon(place);
    sky = with_clouds(mix(sky, max(sky, body.rgb), body.a * ramp(-0.03, 0.02, direction.y)), direction);

    // A cave that runs out of the view must not end in daylight.
    float slope = direction.y * inversesqrt(dot(direction.xz, direction.xz) + 1e-6);
    return sky * (1.0 - u_burial * ramp(0.05, -0.05, slope - u_buried_slope));
}

void main() {
    vec3 direction = normalize(u_forward + v_screen.x * u_right + v_screen.y * u_up);
#ifdef SUBMERGED
    vec3 sky = fluid_colour(direction);
#else
    vec3 sky = open_sky(direction);
#endif
    // Eight bits would show bands in so slow a gradient.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    colour = vec4(sky + dither / 255.0, 1.0);
}
