// A grid over the screen, at the depth where fog begins. The depth test then skips the pixels of
// all nearer terrain.

#include "frame.glsl"
#include "atmosphere.glsl"

out vec3 v_ray;
#ifdef CELESTIAL_BODIES
out vec3 v_celestial; // the ray in the frame that turns with the sky, where the sun is along z
#endif
#ifndef FINE_SKY
out vec4 v_background;
#endif

const int CELLS = 12; // along each side; must match csrc/render/passes.c

void main() {
    int cell = gl_VertexID >> 2;
    ivec2 corner = ivec2(gl_VertexID + 1 >> 1, gl_VertexID >> 1) & 1;
    vec2 screen = vec2(ivec2(cell % CELLS, cell / CELLS) + corner) * (2.0 / float(CELLS)) - 1.0;
    v_ray = u_forward + screen.x * u_right + screen.y * u_up;
    float wall = 0.95 * u_fog_start - 2.0;
    float depth = clamp(wall / (length(v_ray.xz) + 1e-6), u_near_plane, u_far_plane);
    float z = (u_far_plane + u_near_plane - 2.0 * u_far_plane * u_near_plane / depth) / (u_far_plane - u_near_plane);
    gl_Position = vec4(screen, clamp(z, -0.9999999, 0.9999999), 1.0);
#ifdef CELESTIAL_BODIES
    v_celestial = v_ray * mat3(cross(u_sky_axis, u_sun), u_sky_axis, u_sun);
#endif
#ifndef FINE_SKY
    v_ray = normalize(v_ray);
    v_background = background(v_ray);
#endif
}
