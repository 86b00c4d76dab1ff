uniform sampler2D u_atlas;

in vec2 v_uv;
flat in vec4 v_sprite;
in vec3 v_light;
in vec3 v_fog;

out vec4 colour;

void main() {
    // On a quad thinner than a pixel, the uv can run well outside its sprite.
    vec4 texel = textureGrad(u_atlas, clamp(v_uv, v_sprite.xy, v_sprite.zw), dFdx(v_uv), dFdy(v_uv));
#ifdef CUTOUT
    if (texel.a < 0.5) discard;
#endif
    colour = vec4(texel.rgb * v_light + v_fog, texel.a);
}
