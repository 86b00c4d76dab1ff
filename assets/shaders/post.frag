// The post-processing effect under water or lava: a tint, a vignette and a slow wobble.

#include "frame.glsl"

uniform sampler2D u_scene;

in vec2 v_screen;

out vec4 colour;

const float TURN = 6.2831853;

void main() {
    vec2 angles = v_screen.yx * vec2(7.0, 9.0) + u_wave_phase * TURN * vec2(31.0, 23.0);
    vec2 room = min((1.0 - abs(v_screen)) * 12.0, 1.0); // so that nothing is fetched from outside
    vec2 place = v_screen + sin(angles) * room * vec2(0.005, 0.007) * u_distortion;
    vec3 scene = textureLod(u_scene, 0.5 + 0.5 * place, 0.0).rgb;
    colour = vec4(scene * u_fluid_tint.rgb * (1.0 - 0.14 * dot(v_screen, v_screen)), 1.0);
}
