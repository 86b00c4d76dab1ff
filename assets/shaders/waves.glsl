// Water shading that chunks and the terrain LOD share.

// The reflected share, by the cosine of the viewing angle. It rises sooner than real water's does.
float fresnel(float cosine) {
    float grazing = clamp(1.0 - cosine, 0.0, 1.0);
    return 0.04 + 0.88 * square(grazing) * (0.25 + 0.75 * grazing);
}

// Two crossing layers of ripples. They flatten with distance, where they would only alias.
vec3 wave_normal(vec3 position, float range) {
    vec2 place = u_wave_origin + position.xz / WAVE_PERIOD;
    vec2 swell = textureLod(u_noise, place * vec2(1.0, 2.0) + u_wave_phase * vec2(1.0, 2.0), 0.0).ba - 0.5;
    vec2 ripple = textureLod(u_noise, place * vec2(5.0, 4.0) + u_wave_phase * vec2(-4.0, 1.0), 0.0).ba - 0.5;
    vec2 slope = swell * 0.13 / (1.0 + range / 90.0) + ripple * 0.13 / (1.0 + range / 24.0);
    return normalize(vec3(slope.x, 1.0, slope.y));
}

// Shifts water's colour towards the sky's blue.
vec3 tint_by_sky(vec3 body) {
    return mix(body, dot(body, vec3(0.3, 0.55, 0.15)) * vec3(0.4, 1.1, 1.35), 0.45);
}

float specular_along(vec3 ray) {
    return pow(max(dot(ray, u_light), 0.0), 700.0);
}
