// The colour of empty space along a unit direction: of the sky, and of haze and reflections too.

vec3 air_colour(vec3 direction) {
    float low = 1.0 - max(direction.y, 0.0);
    float band = low * low * low;
    float nearness = 1.0 - abs(direction.y);
    float sunward = square(0.5 + 0.5 * dot(direction, u_sun));
    vec3 colour = mix(mix(u_zenith, u_horizon, band), u_glow, square(nearness * square(nearness)) * sunward);
    colour *= 1.0 + 0.3 * min(direction.y, 0.0); // the air below lies over land
    return colour + u_halo / (1.0 + 70.0 * (1.0 - dot(direction, u_light)));
}

// The same from within a fluid, which is brighter towards its surface.
vec3 fluid_colour(vec3 direction) {
    return u_fluid_colour.rgb * (1.0 + 0.45 * direction.y);
}

// A cave that runs out of the view must not end in daylight.
float unburied(vec3 direction) {
    float slope = direction.y * inversesqrt(dot(direction.xz, direction.xz) + 1e-6);
    return 1.0 - u_burial * ramp(0.05, -0.05, slope - u_buried_slope);
}

// What land dissolves into, but for the things in the sky, and how much of all that shows.
vec4 background(vec3 direction) {
#ifdef SUBMERGED
    return vec4(fluid_colour(direction), 1.0);
#else
    return vec4(air_colour(direction), unburied(direction));
#endif
}
