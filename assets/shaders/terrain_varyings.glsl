// The outputs of terrain.vert and inputs of terrain.frag, apart from the sprite. Their number limits
// how fast small quads are drawn, so features that are off have none, and flat ones are packed.

VARYING vec3 v_light; // multiplied by the tint, and dimmed by fog
VARYING vec4 v_fog; // the haze's colour, and the opacity against the sky

#ifdef SHADOWS
VARYING vec4 v_sunlit; // v_light with no shadow, and the estimate for beyond the shadow maps
flat VARYING ivec2 v_cell;
#endif

#if defined(SHADOWS) || defined(TRANSLUCENT)
flat VARYING uint v_face;
#endif

#if defined(SHADOWS) || defined(WAVES) || defined(DEBUG)
VARYING vec3 v_position;
#endif

#ifdef TRANSLUCENT
VARYING vec2 v_gloss; // how much sky there is to reflect, and how much fog lets through
#endif

#ifdef SKY_REFLECTION
VARYING vec4 v_reflection; // its colour, and the cosine of the angle of view
#endif

#ifdef DEBUG
VARYING vec4 v_debug; // the place across the quad, and the two levels of light
#endif
