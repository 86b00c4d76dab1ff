// There are no vertex attributes: each vertex pulls its quad, laid out as in csrc/mesh/quad.h.

uniform usamplerBuffer u_quads;
uniform isamplerBuffer u_pages;     // for each page of quads, its section's lowest block
uniform usamplerBuffer u_templates; // four corners each, packed by csrc/render/terrain_pass.c

uniform mat4 u_view_projection;     // with the eye at the origin
uniform ivec3 u_eye_block;
uniform vec3 u_eye_fraction;
uniform vec3 u_sky_light;
uniform vec3 u_fog;                 // where it starts, where it ends, and how much height counts

uniform float u_atlas_size;

invariant gl_Position; // so that a cut-out overlay lies exactly on its solid face

out vec2 v_uv;
flat out vec4 v_sprite; // its lowest and highest uv
flat out float v_last_level;
out vec3 v_light;
out vec3 v_fog;

const int PAGE_SHIFT = 5;
const float POSITION_UNITS = 8192.0;
const float POSITION_BIAS = 3.0;
const vec3 GLOW_COLOUR = vec3(1.12, 0.9, 0.62);
const float AMBIENT = 0.015;

uvec4 bytes(uint word) {
    return uvec4(word, word >> 8, word >> 16, word >> 24) & 255u;
}

// Light levels fall off faster than linearly, as the eye expects of a lamp.
float brightness(float sum_of_four) {
    float level = sum_of_four / 60.0;
    return level / (2.1 - 1.1 * level);
}

vec3 tint(uint surface) {
    return vec3(uvec3(surface >> 11, surface >> 5, surface) & uvec3(31u, 63u, 31u)) / vec3(31.0, 63.0, 31.0);
}

void main() {
    int index = gl_VertexID >> 2;
    uvec4 quad = texelFetch(u_quads, index);
    vec4 sky = vec4(bytes(quad.y) & 63u);
    vec4 glow = vec4(bytes(quad.z));
    vec4 openness = 1.0 - 0.17 * vec4(bytes(quad.y) >> 6);

    // Split along the diagonal whose ends are more alike, so that one odd corner stays in one triangle.
    vec4 lightness = (sky + glow + 1.0) * openness;
    int turn = int(abs(lightness.x - lightness.z) > abs(lightness.y - lightness.w));
    uvec4 corner = texelFetch(u_templates, int(quad.x >> 12) * 4 + ((gl_VertexID + turn) & 3));

    vec3 local = vec3(uvec3(corner.x, corner.x >> 16, corner.y) & 65535u) / POSITION_UNITS - POSITION_BIAS;
    uint sixteenths = quad.w >> (16u + 4u * uint(local.x > 0.5) + 8u * uint(local.z > 0.5)) & 15u;
    float drop = local.y == 1.0 ? float(sixteenths) / 16.0 : 0.0;
    local.y -= drop;

    // Whole blocks are subtracted as integers, so precision does not depend on where the eye is.
    ivec3 cell = ivec3(uvec3(quad.x, quad.x >> 8, quad.x >> 4) & 15u);
    ivec3 block = texelFetch(u_pages, index >> PAGE_SHIFT).xyz + cell - u_eye_block;
    vec3 position = (vec3(block) + local) - u_eye_fraction;
    gl_Position = u_view_projection * vec4(position, 1.0);

    vec2 across = vec2(bytes(corner.y).zw) / 255.0;
    vec4 shares = vec4(1.0 - across.x, across.x, across.x, 1.0 - across.x) *
                  vec4(1.0 - across.y, 1.0 - across.y, across.y, across.y);
    vec3 daylight = u_sky_light * brightness(dot(sky, shares));
    vec3 lamplight = GLOW_COLOUR * brightness(dot(glow, shares));
    uvec4 traits = bytes(corner.w);
    float least = max(AMBIENT, brightness(4.0 * float(traits.y & 15u)));
    vec3 light = max(daylight + lamplight * (1.0 - daylight), least);
    float shade = float(traits.x) / 255.0 * dot(openness, shares);

    float fog = smoothstep(u_fog.x, u_fog.y, length(position * vec3(1.0, u_fog.z, 1.0)));
    uvec2 uv = uvec2(corner.z, corner.z >> 16) & 65535u;
    vec2 cell_start = vec2(uv >> traits.zw << traits.zw);
    vec2 cell_size = vec2(uvec2(1u) << traits.zw);
    v_uv = (vec2(uv) + vec2(0.0, float(traits.y >> 4) * drop * 0.5 * cell_size.y)) / 65536.0;
    v_sprite = (cell_start.xyxy + vec4(1.0, 1.0, cell_size - 1.0)) / 65536.0;
    v_last_level = float(min(traits.z, traits.w)) + log2(u_atlas_size) - 16.0;
    v_light = light * tint(quad.w) * shade * (1.0 - fog);
    v_fog = sky_colour(position * inversesqrt(dot(position, position) + 1e-6)) * fog;
}
