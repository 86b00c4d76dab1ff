// What distance and fluids do to a surface, for terrain and entities alike.

// Returns the haze's colour, and in alpha how much of the terrain has not yet faded into the sky.
// `clear` is how much of the surface's own colour comes through both.
vec4 fog_at(vec3 position, vec3 direction, float range, float sky, out float clear) {
#ifdef SUBMERGED
    clear = square(ramp(u_fog_end, u_fog_start, range));
    return vec4(0.0, 0.0, 0.0, clear);
#else
    float opacity = 1.0 - smoothstep(u_fog_start, u_fog_end, length(position.xz));
    float haze = haze_at(range) * max(1.0 - u_underground, sky / 15.0);
    clear = opacity * (1.0 - haze);
    return vec4(sky_colour(direction) * haze * opacity, opacity);
#endif
}

float perceived_sky_light(float level) {
    level = max(level, u_min_sky_light);
#ifdef SUBMERGED
    level = mix(level, 15.0, u_fluid_colour.a); // eyes adapt to the dark
#endif
    return level;
}
