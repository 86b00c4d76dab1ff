// Transforms terrain quads into one shadow cascade.

#include "frame.glsl"
#include "packing.glsl"
#include "quad.glsl"

uniform int u_cascade;

#ifdef CUTOUT
out vec2 v_uv;
flat out Sprite v_sprite;
#endif

void main() {
    Corner corner = fetch_corner(fetch_quad(), gl_VertexID & 3);
    gl_Position = u_to_shadow_map[u_cascade] * vec4(corner.position, 1.0);
#ifdef CUTOUT
    v_uv = corner.uv;
    v_sprite = corner.sprite;
#endif
}
