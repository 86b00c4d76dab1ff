uniform vec2 u_size; // of the picture, in pixels

layout(location = 0) in vec3 position; // in pixels from the top left, and a depth
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 shape;
layout(location = 3) in vec4 colour;

out vec2 v_uv;
flat out vec4 v_shape;
flat out vec4 v_colour;

void main() {
    gl_Position = vec4((position.xy / u_size * 2.0 - 1.0) * vec2(1.0, -1.0), position.z, 1.0);
    v_uv = uv;
    v_shape = shape;
    v_colour = colour;
}
