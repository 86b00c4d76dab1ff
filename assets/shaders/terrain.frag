uniform sampler2D u_atlas;
uniform float u_atlas_size;

in vec2 v_uv;
flat in vec4 v_sprite;
flat in float v_last_level;
in vec3 v_light;
in vec3 v_fog;

out vec4 colour;

void main() {
    // Past its own last mipmap, a small sprite would read its neighbours.
    vec2 across = dFdx(v_uv) * u_atlas_size;
    vec2 down = dFdy(v_uv) * u_atlas_size;
    float level = min(0.5 * log2(max(dot(across, across), dot(down, down)) + 1e-8), v_last_level);

    // On a quad thinner than a pixel, the uv can run well outside its sprite.
    vec4 texel = textureLod(u_atlas, clamp(v_uv, v_sprite.xy, v_sprite.zw), level);
#ifdef CUTOUT
    if (texel.a < 0.5) discard;
#endif
    colour = vec4(texel.rgb * v_light + v_fog, texel.a);
}
