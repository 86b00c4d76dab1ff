// The sky's colour in a direction. Haze and reflections use it too.

vec3 sky_colour(vec3 direction) {
    float low = 1.0 - max(direction.y, 0.0);
    float band = low * low * low;
    float nearness = 1.0 - abs(direction.y);
    float sunward = square(0.5 + 0.5 * dot(direction, u_sun));
    vec3 colour = mix(mix(u_zenith, u_horizon, band), u_horizon_glow, square(nearness * square(nearness)) * sunward);
    colour *= 1.0 + 0.3 * min(direction.y, 0.0); // darker below the horizon
    return colour + u_halo / (1.0 + 70.0 * (1.0 - dot(direction, u_light)));
}

// The background when the eye is in a fluid, which is brighter towards the surface.
vec3 fluid_colour(vec3 direction) {
    return u_fluid_colour.rgb * (1.0 + 0.45 * direction.y);
}

// 0 where the edge of the view is underground, so that a long cave does not end in daylight.
float daylight_share(vec3 direction) {
    float slope = direction.y * inversesqrt(dot(direction.xz, direction.xz) + 1e-6);
    return 1.0 - u_underground * ramp(0.05, -0.05, slope - u_underground_slope);
}

// The colour that terrain fades into, without sun, moon, stars or clouds. Alpha scales its
// brightness.
vec4 background(vec3 direction) {
#ifdef SUBMERGED
    return vec4(fluid_colour(direction), 1.0);
#else
    return vec4(sky_colour(direction), daylight_share(direction));
#endif
}
