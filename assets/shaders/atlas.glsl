// On a quad thinner than a pixel, or with several samples to a pixel, the uv can run well outside
// its sprite, so it is held within.

uniform sampler2D u_atlas;

in vec2 v_uv;
flat in vec4 v_sprite;

#ifdef EXACT_MIPMAPS
flat in float v_last_level;

// Past its own last mipmap, a small sprite would read its neighbours.
vec4 sprite_texel() {
    vec2 across = dFdx(v_uv) * u_atlas_size;
    vec2 down = dFdy(v_uv) * u_atlas_size;
    float level = min(0.5 * log2(max(dot(across, across), dot(down, down)) + 1e-8), v_last_level);
    return textureLod(u_atlas, clamp(v_uv, v_sprite.xy, v_sprite.zw), level);
}

#else

// The driver picks the level, which llvmpipe does far faster, from those that every sprite has. It
// needs the uv's true slope for that. But with one sample, a pixel is outside only by the rounding
// of the quad's corners, so a small nudge brings it back.
vec4 sprite_texel() {
    vec2 nudge = fwidth(v_uv) / 64.0;
    return texture(u_atlas, clamp(clamp(v_uv, v_sprite.xy, v_sprite.zw), v_uv - nudge, v_uv + nudge));
}

#endif
