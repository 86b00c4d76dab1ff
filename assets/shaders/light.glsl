// Lighting and haze, shared by chunks and the terrain LOD.

const vec3 BLOCK_LIGHT_COLOUR = vec3(1.3, 0.9, 0.52);
const float BOUNCE = 0.11;
const float DARKEST = 0.015;
const float CLEAR_DISTANCE = 24.0; // within which there is no haze
const float THICKEST_HAZE = 0.52;
const float THICKEST_LOD_HAZE = 0.72;

// Converts a light level to brightness. The curve falls faster than linearly, which looks natural.
float brightness(float level) {
    return level / (24.0 - 0.6 * level);
}

// Ambient light on a face, relative to an upward one. It keeps edges visible in even light.
float facing_shade(vec3 normal) {
    return dot(normal * normal, vec3(0.8, normal.y > 0.0 ? 1.0 : 0.62, 0.9)) / dot(normal, normal);
}

struct Light {
    float sky, block; // levels, from 0 to 15
    float ambient_factor; // 1 where there is no occlusion
};

// `exposure` is how much direct light reaches the face. Ambient and direct light are added as
// squares, which approximates adding them in linear colour.
vec3 light_on(vec3 normal, float emission, Light light, float exposure) {
    float shade = facing_shade(normal);
    vec3 ambient = u_shade_light * shade * light.ambient_factor * brightness(light.sky);
    vec3 direct = u_direct_light * (0.4 + 0.6 * light.ambient_factor) * brightness(0.3 * light.sky + 10.5);
    // The cosine is biased upwards, or a low sun would cast only faint shadows.
    float turned = 1.0 - square(1.0 - clamp(dot(normal, u_light), 0.0, 1.0));
    // Sides and ceilings that face away from the light get some bounced from the ground.
    float bounced = BOUNCE * (1.0 - turned) * min(1.0 - normal.y, 1.0) * square(square(light.sky / 15.0));
    vec3 day = sqrt(ambient * ambient + direct * direct * (exposure * turned + bounced));
    vec3 block = BLOCK_LIGHT_COLOUR * brightness(light.block) * shade * light.ambient_factor;
    float least = max(DARKEST * light.ambient_factor, brightness(emission)) * shade;
    return max(day + block * max(1.0 - day.g, 0.0), least);
}

// With the terrain LOD, haze builds up over a longer distance and levels off.
float haze_at(float range) {
    float depth = min(max(range - CLEAR_DISTANCE, 0.0) * u_haze, 1.0);
    float short_view = THICKEST_HAZE * depth * (0.25 + 0.75 * depth);
    return u_lod_top_level < 0 ? short_view : THICKEST_LOD_HAZE * depth * (2.0 - depth);
}
