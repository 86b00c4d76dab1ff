uniform sampler2D u_atlas;

in vec2 v_uv;
in vec3 v_light;
in vec3 v_fog;

out vec4 colour;

void main() {
    vec4 texel = texture(u_atlas, v_uv);
#ifdef CUTOUT
    if (texel.a < 0.5) discard;
#endif
    colour = vec4(texel.rgb * v_light + v_fog, texel.a);
}
