// Vertex pulling: there are no vertex attributes. Each vertex fetches its quad (csrc/mesh/quad.h)
// by its index, and then one corner of that quad's template (csrc/render/terrain/templates.c).

uniform usamplerBuffer u_quads;
uniform isamplerBuffer u_pages; // for each page of quads, its section's lowest block
uniform usampler2D u_templates;

const int PAGE_SHIFT = 5;
const float POSITION_UNITS = 8192.0;
const float POSITION_BIAS = 3.0;

struct Corner {
    vec3 position;
    ivec3 cell;   // its quad's lowest, relative to the eye's
    ivec3 growth; // how many more cells a merged quad covers
    vec3 normal;
    vec2 uv; // uv and sprite are in the form that atlas.glsl takes
    Sprite sprite;
    vec2 across; // its place on the cell's face, from 0 to 1
    float emission;
    uint flags;
};

// Signed, since that converts to float in one step.
ivec4 bytes(uint word) {
    return ivec4(uvec4(word, word >> 8, word >> 16, word >> 24) & 255u);
}

uvec4 fetch_quad() {
    return texelFetch(u_quads, gl_VertexID >> 2);
}

Corner fetch_corner(uvec4 quad, int which) {
    int index = int(quad.x >> 12) * 4 + which;
    uvec4 texel = texelFetch(u_templates, ivec2(index & 1023, index >> 10), 0);
    Corner corner;
    corner.flags = texel.w;
    corner.normal = normal_of(texel.w);
    corner.emission = float(int(texel.w >> 12 & 15u));
    corner.across = vec2(bytes(texel.y).zw) / 255.0;

    vec3 local = vec3(ivec3(uvec3(texel.x, texel.x >> 16, texel.y) & 65535u)) / POSITION_UNITS - POSITION_BIAS;
    uint drops = (local.z > 0.5 ? quad.w >> 24 : quad.w >> 16);
    float drop = local.y == 1.0 ? float(int((local.x > 0.5 ? drops >> 4 : drops) & 15u)) / 16.0 : 0.0;
    local.y -= drop;

    // Whole blocks are subtracted as integers, so precision does not depend on where the eye is.
    ivec3 cell = ivec3(uvec3(quad.x, quad.x >> 8, quad.x >> 4) & 15u);
    corner.cell = texelFetch(u_pages, gl_VertexID >> 2 + PAGE_SHIFT).xyz + cell - u_eye_block;
    corner.growth = ivec3(0);
    vec3 block = vec3(corner.cell);
#ifdef MERGED
    ivec4 pairs = bytes(quad.z) >> 6;
    vec2 extra = vec2(pairs.xz + 4 * pairs.yw);
    vec3 facing = abs(corner.normal);
    vec3 growth = extra.x * facing.zxy + extra.y * facing.yzx;
    local *= 1.0 + growth;
    corner.growth = ivec3(growth + 0.5);
    // A merged quad grows by a fraction of a pixel, to close cracks at T-junctions.
    float padding = 0.1 * u_pixel_angle * length(block + local);
    if (extra != vec2(0.0)) local += (1.0 - facing) * sign(local - 0.5) * padding;
    vec2 repeats = 1.0 + ((texel.w & TRANSPOSED) != 0u ? extra.yx : extra);
#endif
#ifdef PLANT_FADE
    // Plants narrow to nothing before their section stops being drawn.
    float width = ramp(u_plant_distance, 0.8 * u_plant_distance, length(block + 0.5 - u_eye_fraction));
    local.xz = mix(vec2(0.5), local.xz, width);
#endif
    corner.position = (block + local) - u_eye_fraction;

    ivec2 uv = ivec2(uvec2(texel.z, texel.z >> 16) & 65535u);
    ivec2 shifts = ivec2(uvec2(texel.w >> 16, texel.w >> 21) & 31u);
    vec2 start = vec2(uv >> shifts << shifts);
    vec2 size = vec2(ivec2(1) << shifts);
    float cut = (texel.w & FLUID_SIDE) != 0u ? drop * 0.5 * size.y : 0.0;
    corner.sprite = pack_sprite(uv >> shifts << shifts, ivec2(1) << shifts);
#ifdef MERGED
    corner.uv = (vec2(uv) - start + vec2(0.0, cut)) / size * repeats;
#else
    corner.uv = (vec2(uv) - start + vec2(0.0, cut)) * (u_atlas_size / UV_UNITS);
#endif
    return corner;
}
