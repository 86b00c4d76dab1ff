// The sun, the moon, stars and clouds.

const float CLOUD_PERIOD = 4000.0;
const float SUN_RADIUS = 0.036;
const float MOON_RADIUS = 0.034;

// Hashes a cell to three numbers from 0 to 1.
vec3 hash_cell(ivec3 cell) {
    uint bits = uint(cell.x + cell.y * 1021 + cell.z * 1048573) * 0x9e3779b1u;
    bits = (bits ^ bits >> 15) * 0x85ebca6bu;
    return vec3(uvec3(bits >> 22, bits >> 12, bits ^ bits >> 17) & 1023u) / 1023.0;
}

// Both are squares. Alpha is the pixel's coverage by the body or its corona.
vec4 sun_or_moon(vec3 place) {
    bool is_sun = place.z > 0.0;
    float radius = is_sun ? SUN_RADIUS : MOON_RADIUS;
    vec2 across = place.xy / max(abs(place.z), 0.01);
    float outside = max(abs(across.x), abs(across.y)) - radius;
    float cover = clamp(0.5 - outside / u_pixel_angle, 0.0, 1.0);
    vec3 colour = mix(vec3(1.2, 0.95, 0.66), vec3(1.2, 1.15, 1.0), ramp(0.0, 0.2, u_sun.y));
#ifdef STARS
    float crater = hash_cell(ivec3(across / radius * 4.0 + 4.0, 5)).x;
    vec3 moon = vec3(0.88, 0.92, 1.0) * (crater < 0.14 ? 0.7 : crater < 0.36 ? 0.86 : 1.0);
#else
    vec3 moon = vec3(0.84, 0.88, 0.96);
#endif
    float corona = (is_sun ? 0.26 : 0.14) * square(square(ramp(0.05, 0.0, dot(across, across))));
    return vec4(is_sun ? colour : moon, max(cover, corona));
}

// At most one star in each cell of a grid on the faces of a cube.
vec3 starlight(vec3 place) {
    const float CELLS = 44.0;
    vec3 size = abs(place);
    float major = max(size.x, max(size.y, size.z));
    vec3 sided = major == size.x ? place.yzx : major == size.y ? place.zxy : place;
    int face = (major == size.x ? 0 : major == size.y ? 2 : 4) + int(sided.z > 0.0);
    vec2 grid = (sided.xy / major + 1.0) * CELLS;
    vec3 random = hash_cell(ivec3(grid, face));
    float angle = length(fract(grid) - 0.2 - 0.6 * random.xy) * major / CELLS;
    float brightness = square(square(ramp(0.84, 1.0, random.z))) + 0.22 * ramp(0.68, 0.84, random.z);
    float radius = clamp(u_pixel_angle * 1.1, 0.0013, 0.0045);
    vec3 tint = mix(vec3(0.72, 0.82, 1.0), vec3(1.0, 0.92, 0.8), fract(random.x * 7.0));
    return tint * brightness * ramp(radius, 0.2 * radius, angle) * u_star_brightness;
}

// A flat cloud layer. It is darker where it is dense, and where it gets denser towards the light.
vec4 clouds(vec3 direction) {
    vec2 place = u_cloud_origin + direction.xz * (u_cloud_height / CLOUD_PERIOD / (max(direction.y, 0.0) + 0.08));
#ifdef FINE_SKY
    float density = textureLod(u_noise, place, 0.0).r;
    float lightwards = textureLod(u_noise, place + u_light.xz * 0.008, 0.0).r;
    float shadow = clamp((lightwards - density) * 3.5, -0.3, 0.5);
    density += (textureLod(u_noise, place * 5.0, 0.0).g - 0.5) * 0.17;
#else
    float density = texelFetch(u_noise, ivec2(place * 256.0 + 256.0) & 255, 0).r; // in squares
    float shadow = 0.0;
#endif
    shadow += 0.8 * ramp(0.31, 0.8, density);
    vec3 colour = mix(u_cloud_lit, u_cloud_shaded, clamp(shadow, 0.0, 1.0));
    return vec4(colour, 0.94 * smoothstep(0.28, 0.46, density) * smoothstep(0.01, 0.22, direction.y));
}

vec3 with_clouds(vec3 colour, vec3 direction) {
#ifdef CLOUDS
    vec4 cloud = clouds(direction);
    return mix(colour, cloud.rgb, cloud.a);
#else
    return colour;
#endif
}
