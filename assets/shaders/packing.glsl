// What is constant over a quad goes to the fragment shader packed into integers, since each varying
// costs a GPU more than unpacking it does.

const float UV_UNITS = 65536.0; // across the atlas

// Flags of a template's corner; see csrc/render/terrain/templates.c. Bits 0 to 11 are its normal.
const uint NORMAL_BITS = 4095u;
const uint FLUID_SIDE = 1u << 26;
const uint FLUID = 1u << 27;
const uint FALSE_NORMAL = 1u << 28;
const uint TRANSPOSED = 1u << 29;

ivec3 nibbles(uint word) {
    return ivec3(uvec3(word, word >> 4, word >> 8) & 15u);
}

vec3 normal_of(uint flags) {
    return vec3(nibbles(flags) - 7) / 7.0;
}

// A face is those flags, with how many cells a merged quad grows along each axis in bits 12 to 23.
uint pack_face(uint flags, ivec3 growth) {
    return flags & (NORMAL_BITS | FLUID | FALSE_NORMAL) | uint(growth.x | growth.y << 4 | growth.z << 8) << 12;
}

ivec3 growth_of(uint face) {
    return nibbles(face >> 12);
}

// A cell relative to the eye's. Only its height can need more than 16 bits.
ivec2 pack_cell(ivec3 cell) {
    return ivec2(cell.x & 65535 | cell.z << 16, cell.y);
}

ivec3 unpack_cell(ivec2 words) {
    return ivec3(words.x << 16 >> 16, words.y, words.x >> 16);
}

#ifdef SMOOTH_MIPMAPS
#define Sprite uint

// A sprite is packed as its centre, in UV_UNITS. It is aligned to its sides, which are powers of
// two, so the lowest set bit of each coordinate is half a side.
Sprite pack_sprite(ivec2 start, ivec2 size) {
    uvec2 centre = uvec2(start + (size >> 1));
    return centre.x | centre.y << 16;
}

// Its corner and its size, in pixels.
vec4 unpack_sprite(Sprite word) {
    ivec2 centre = ivec2(word & 65535u, word >> 16);
    ivec2 half_size = centre & -centre;
    return vec4(centre - half_size, half_size << 1) * (u_atlas_size / UV_UNITS);
}
#else
// This is the path that software renderers take, for which unpacking costs more than it saves.
#define Sprite vec4

Sprite pack_sprite(ivec2 start, ivec2 size) {
    return vec4(start, size) * (u_atlas_size / UV_UNITS);
}

vec4 unpack_sprite(Sprite sprite) {
    return sprite;
}
#endif
