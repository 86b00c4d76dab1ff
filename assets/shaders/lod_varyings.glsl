// The outputs of lod.vert and inputs of lod.frag.

const int WINDOW = 640; // the side of a level's layer

flat VARYING int v_level;
VARYING vec2 v_place; // in its texels
VARYING vec4 v_position; // w is how far it has morphed into the next level
centroid VARYING vec4 v_wall; // weighted side colour, and the weight, which is greatest at a wall's top
VARYING vec4 v_fog;      // haze, and how much of the surface comes through
VARYING vec3 v_reflected_sky; // the sky colour that flat water reflects

// The light on level ground in y, and on the two kinds of step that face the eye in x and z. Each is
// packed, since varyings limit how fast small triangles are drawn.
flat VARYING ivec3 v_lights;

const float LIGHT_UNITS = 512.0; // in ten bits a channel

int pack_light(vec3 light) {
    ivec3 units = min(ivec3(light * LIGHT_UNITS + 0.5), 1023);
    return units.r | units.g << 10 | units.b << 20;
}

vec3 unpack_light(int word) {
    return vec3(ivec3(word, word >> 10, word >> 20) & 1023) / LIGHT_UNITS;
}
