// The outputs of terrain.vert and inputs of terrain.frag, apart from the sprite. Each one slows a
// software renderer, so features that are off have none.

VARYING vec3 v_light; // multiplied by the tint, and dimmed by fog
VARYING vec4 v_fog; // the haze's colour, and the opacity against the sky

#ifdef SHADOWS
VARYING vec4 v_sunlit; // v_light with no shadow, and the estimate for beyond the shadow maps
flat VARYING vec4 v_shadow_offset; // the shadow offset: xyz in texels, and w towards the light in blocks
flat VARYING vec3 v_low;  // the corners of the cells that the quad lies in
flat VARYING vec3 v_high;
#endif

#if defined(SHADOWS) || defined(WAVES) || defined(DEBUG)
VARYING vec3 v_position;
#endif

#ifdef TRANSLUCENT
flat VARYING vec4 v_fluid; // the normal, and 1 for a fluid
VARYING vec2 v_gloss; // how much sky there is to reflect, and how much fog lets through
#endif

#ifdef SKY_REFLECTION
VARYING vec4 v_reflection; // its colour, and the cosine of the angle of view
#endif

#ifdef DEBUG
VARYING vec4 v_debug; // the place across the quad, and the two levels of light
#endif
