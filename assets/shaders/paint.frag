// The interface: rounded boxes from a signed distance, glyphs, and icons.

uniform sampler2D u_atlas;
uniform sampler2D u_items;
uniform sampler2D u_glyphs;
uniform float u_item_atlas_size;

in vec2 v_uv;         // in a texture; or for a box, pixels from its middle
flat in vec4 v_shape; // see paint_vertex_t in csrc/render/ui/painter.h
flat in vec4 v_colour;

out vec4 colour;

float box_coverage() {
    vec2 beyond = abs(v_uv) - v_shape.xy + v_shape.z;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - v_shape.z;
    return clamp(0.5 - outside, 0.0, 1.0) * clamp(0.5 + outside + v_shape.w, 0.0, 1.0);
}

void main() {
    colour = v_colour;
    if (v_shape.z >= 0.0) colour.a *= box_coverage();
    else if (v_shape.z > -1.5) colour.a *= textureLod(u_glyphs, v_uv, 0.0).r;
    else if (v_shape.z > -2.5) colour *= textureLod(u_atlas, v_uv, v_shape.w);
    else colour *= textureLod(u_items, v_uv / u_item_atlas_size, v_shape.w);
    if (colour.a == 0.0) discard;
}
