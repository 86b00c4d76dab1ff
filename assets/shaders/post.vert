// One triangle that covers the screen.

out vec2 v_screen; // from -1 to 1

void main() {
    v_screen = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    gl_Position = vec4(v_screen, 0.0, 1.0);
}
