// Samples the block atlas. The shader picks the mipmap level itself, since beyond its own last
// level a small sprite would blend with its neighbours.

uniform sampler2D u_atlas;

in vec2 v_uv; // in pixels from the sprite's corner; on a merged quad, in repeats of it
flat in Sprite v_sprite;

const float UV_INSET = 0.01;

vec4 sprite_texel() {
    vec4 sprite = unpack_sprite(v_sprite);
#ifdef MERGED
    vec2 within = fract(v_uv) * sprite.zw;
    vec2 across = dFdx(v_uv) * sprite.zw;
    vec2 down = dFdy(v_uv) * sprite.zw;
#else
    vec2 within = v_uv;
    vec2 across = dFdx(v_uv);
    vec2 down = dFdy(v_uv);
#endif
    // On a quad thinner than a pixel, the uv can run well outside its sprite.
    vec2 place = sprite.xy + clamp(within, vec2(UV_INSET), sprite.zw - UV_INSET);
    float area = clamp(max(dot(across, across), dot(down, down)), 1.0, square(min(sprite.z, sprite.w)));
#ifdef SMOOTH_MIPMAPS
    return textureLod(u_atlas, place / u_atlas_size, 0.5 * log2(area));
#else
    // Half the float's exponent is the nearest level. llvmpipe does this much faster than sampling.
    int level = (floatBitsToInt(area) >> 23) - 126 >> 1;
    return texelFetch(u_atlas, ivec2(place) >> level, level);
#endif
}
