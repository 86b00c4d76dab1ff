// Outlines and particles: a plain colour, or one that tints the block atlas.

uniform sampler2D u_atlas;

in vec2 v_uv; // negative for a plain colour
in vec4 v_colour;

out vec4 colour;

void main() {
    colour = v_colour * (v_uv.x < 0.0 ? vec4(1.0) : textureLod(u_atlas, v_uv, 0.0));
    if (colour.a == 0.0) discard;
}
