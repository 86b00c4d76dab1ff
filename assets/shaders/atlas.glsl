uniform sampler2D u_atlas;

in vec2 v_uv;
flat in vec4 v_sprite;
flat in float v_last_level;

vec4 sprite_texel() {
    // Past its own last mipmap, a small sprite would read its neighbours.
    vec2 across = dFdx(v_uv) * u_atlas_size;
    vec2 down = dFdy(v_uv) * u_atlas_size;
    float level = min(0.5 * log2(max(dot(across, across), dot(down, down)) + 1e-8), v_last_level);

    // On a quad thinner than a pixel, the uv can run well outside its sprite.
    return textureLod(u_atlas, clamp(v_uv, v_sprite.xy, v_sprite.zw), level);
}
