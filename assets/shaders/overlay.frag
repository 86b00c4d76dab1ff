// Outlines and particles: a plain colour, a small shape, or a colour that tints the block atlas.

uniform sampler2D u_atlas;

in vec2 v_uv; // see overlay_vertex_t in csrc/render/ui/overlay.h
in vec4 v_colour;

out vec4 colour;

// Shapes are drawn in coarse pixels, to match the textures. `place` runs from -1 to 1.
vec4 shape_at(int shape, vec2 place) {
    vec2 pixel = (floor(place * 4.5 + 0.5)) / 4.5;
    vec2 away = abs(pixel);
    if (shape == 1) // a puff, lit from above
        return vec4(vec3(0.88 - 0.12 * sign(floor(1.5 * (pixel.y + 0.4 * pixel.x) + 0.5))), float(length(pixel) < 0.98));
    if (shape == 2) // a sparkle
        return vec4(vec3(1.25 - 0.5 * length(pixel)), float(sqrt(away.x) + sqrt(away.y) < 1.0));
    // A flame, which narrows upwards and is palest at its heart.
    float heart = length(vec2(pixel.x * (1.9 - 0.9 * pixel.y), pixel.y));
    return vec4(1.0, 1.5 - 0.8 * heart, 2.4 - 2.2 * heart, float(heart < 1.0));
}

void main() {
    colour = v_colour;
    if (v_uv.x >= 0.0) colour *= textureLod(u_atlas, v_uv, 0.0);
    else if (v_uv.x < -1.25) {
        int shape = int(0.5 - 0.5 * v_uv.x);
        colour *= shape_at(shape, 2.0 * vec2(v_uv.x + 2.0 * float(shape), v_uv.y));
    }
    if (colour.a == 0.0) discard;
}
