// Writes only depth, for a shadow map.

#include "frame.glsl"
#include "packing.glsl"

#ifdef CUTOUT
#include "atlas.glsl"
#endif

void main() {
#ifdef CUTOUT
    if (sprite_texel().a < 0.5) discard;
#endif
}
