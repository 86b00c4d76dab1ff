// The outputs of lod.vert and inputs of lod.frag.

const int WINDOW = 640; // the side of a level's layer

flat VARYING int v_level;
VARYING vec2 v_place; // in its texels
VARYING vec4 v_position; // w is how far it has morphed into the next level
centroid VARYING vec4 v_wall; // weighted side colour, and the weight, which is greatest at a wall's top
VARYING vec4 v_fog;      // haze, and how much of the surface comes through
VARYING vec3 v_reflected_sky; // the sky colour that flat water reflects

// On level ground, and on the two kinds of step that face the eye.
VARYING vec3 v_top_light;
VARYING vec3 v_x_light;
VARYING vec3 v_z_light;
