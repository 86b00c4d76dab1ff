// Comes before every shader.

uniform vec3 u_zenith;
uniform vec3 u_horizon;
uniform vec3 u_sun_direction;
uniform vec3 u_sun_glow;

// The sky along a unit direction. Fog has this colour too, so far land fades into what is behind it.
vec3 sky_colour(vec3 direction) {
    float lowness = 1.0 - max(direction.y, 0.0);
    float haze = lowness * lowness * lowness;
    float towards_sun = max(dot(direction, u_sun_direction), 0.0);
    towards_sun *= towards_sun;
    return mix(u_zenith, u_horizon, haze) + u_sun_glow * towards_sun * towards_sun * (0.25 + 0.75 * haze);
}
