uniform mat4 u_transform;

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 colour;

out vec2 v_uv;
out vec4 v_colour;

void main() {
    gl_Position = u_transform * vec4(position, 1.0);
    v_uv = uv;
    v_colour = colour;
}
