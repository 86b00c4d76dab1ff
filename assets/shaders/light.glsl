// The light on a face, and the haze in front of it: the same for near land and for far.

const vec3 LAMP_COLOUR = vec3(1.3, 0.9, 0.52);
const float BOUNCE = 0.11;
const float DARKEST = 0.015;
const float CLEAR_DISTANCE = 24.0; // within which there is no haze
const float THICKEST_HAZE = 0.52;
const float THICKEST_FAR_HAZE = 0.72;

// Light levels fall off faster than linearly, as the eye expects of a lamp.
float brightness(float level) {
    return level / (24.0 - 0.6 * level);
}

// How much of the sky a face sees against a top one, which makes edges readable in even light.
float facing_shade(vec3 normal) {
    return dot(normal * normal, vec3(0.8, normal.y > 0.0 ? 1.0 : 0.62, 0.9)) / dot(normal, normal);
}

struct Light {
    float sky, lamp; // levels, from 0 to 15
    float openness;  // what ambient occlusion leaves
};

// With `exposure` of the sun or the moon. Light adds up as the squares of what a screen shows.
vec3 light_on(vec3 normal, float emission, Light light, float exposure) {
    float shade = facing_shade(normal);
    vec3 ambient = u_shade_light * shade * light.openness * brightness(light.sky);
    vec3 direct = u_direct_light * (0.4 + 0.6 * light.openness) * brightness(0.3 * light.sky + 10.5);
    // Faces count as turned further to the light than they are, or a low sun would cast faint shadows.
    float turned = 1.0 - square(1.0 - clamp(dot(normal, u_light), 0.0, 1.0));
    // Sides and ceilings that it misses get a little of it back from the ground.
    float bounced = BOUNCE * (1.0 - turned) * min(1.0 - normal.y, 1.0) * square(square(light.sky / 15.0));
    vec3 day = sqrt(ambient * ambient + direct * direct * (exposure * turned + bounced));
    vec3 lamp = LAMP_COLOUR * brightness(light.lamp) * shade * light.openness;
    float least = max(DARKEST * light.openness, brightness(emission)) * shade;
    return max(day + lamp * max(1.0 - day.g, 0.0), least);
}

// With distant land, the air is clearer near by, and thins out more slowly.
float haze_at(float range) {
    float depth = min(max(range - CLEAR_DISTANCE, 0.0) * u_haze, 1.0);
    float short_view = THICKEST_HAZE * depth * (0.25 + 0.75 * depth);
    return u_far_top_level < 0 ? short_view : THICKEST_FAR_HAZE * depth * (2.0 - depth);
}
