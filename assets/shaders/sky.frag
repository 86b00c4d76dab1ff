in vec3 v_direction;

out vec4 colour;

void main() {
    colour = vec4(sky_colour(normalize(v_direction)), 1.0);
}
