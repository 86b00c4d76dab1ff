// Samples the cascaded shadow maps; see csrc/render/terrain/cascades.h.

uniform sampler2DArrayShadow u_shadows;

const float SEAM = 0.8; // the share of a cascade's distance from which it blends into the next

int cascade_at(float range) {
    return int(dot(step(u_cascade_ends, vec4(range)), vec4(1.0)));
}

// Four filtered taps. The point is first offset along its normal by the filter's width, so that it
// cannot shadow itself. Unlike a depth bias, that leaves no gap at the foot of a wall.
float sample_cascade(int cascade, vec3 position, vec4 lift) {
    vec3 lifted = position + lift.xyz * u_cascade_texel[cascade] + u_light * lift.w;
    vec3 place = 0.5 + 0.5 * (u_to_shadow_map[cascade] * vec4(lifted, 1.0)).xyz;
    float lit = 0.0;
    for (int i = 0; i < 4; i++) {
        vec2 offset = (vec2(i & 1, i >> 1) - 0.5) * u_shadow_map_texel;
        // The maps have no mipmaps, so no gradients are needed. Giving them is slow on a GPU.
        lit += texture(u_shadows, vec4(place.xy + offset, float(cascade), place.z));
    }
    return lit / 4.0;
}

// How much direct light arrives, from 0 to 1. Beyond the maps, that is taken to be `guess`.
float sunlight(vec3 position, vec4 lift, float guess) {
    float range = length(position);
    if (range >= u_cascade_ends.w) return guess;
    int first = min(cascade_at(range), 3);
    float blend = ramp(SEAM * u_cascade_ends[first], u_cascade_ends[first], range);
    int last = min(first + int(blend > 0.0), 3);
    float lit = first == 3 ? guess * blend : 0.0;
    for (int cascade = first; cascade <= last; cascade++)
        lit += sample_cascade(cascade, position, lift) * (cascade == first ? 1.0 - blend : blend);
    return lit;
}
