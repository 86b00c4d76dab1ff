// What far.vert hands to far.frag.

VARYING vec4 v_places; // in its own level's layer, and in the next one's
flat VARYING vec2 v_levels;
VARYING vec4 v_position; // and how far it has turned into the next level
VARYING vec4 v_fog;      // haze, and how much of the surface comes through
VARYING vec3 v_mirrored; // the air that level water shows

// On level ground, and on the two kinds of step that face the eye.
VARYING vec3 v_top_light;
VARYING vec3 v_x_light;
VARYING vec3 v_z_light;
