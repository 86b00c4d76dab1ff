// One triangle that covers the screen at the far plane.

uniform mat4 u_unproject;

out vec3 v_direction;

void main() {
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 1.0, 1.0);
    v_direction = (u_unproject * vec4(gl_Position.xy, 0.0, 1.0)).xyz;
}
