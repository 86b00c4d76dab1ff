// What terrain.vert hands to terrain.frag, besides the sprite. A software renderer pays for each.

VARYING vec3 v_light; // with the tint, and less what fog hides
VARYING vec4 v_fog;   // haze, and how much of the pixel is not left to the sky

#ifdef SHADOWS
VARYING vec4 v_sunlit;    // v_light where there is no shadow, and the guess for beyond the maps
flat VARYING vec4 v_lift; // before a map is read: in texels, and towards the light in blocks
flat VARYING vec3 v_low;  // the corners of the cells that the quad lies in
flat VARYING vec3 v_high;
#endif

#if defined(SHADOWS) || defined(WAVES) || defined(DEBUG)
VARYING vec3 v_position;
#endif

#ifdef TRANSLUCENT
flat VARYING vec4 v_fluid; // the normal, and 1 for a fluid
VARYING vec2 v_gloss;      // how much of the sky there is to mirror, and how much fog lets through
#endif

#ifdef SKY_REFLECTION
VARYING vec4 v_reflection; // its colour, and the cosine of the angle of view
#endif

#ifdef DEBUG
VARYING vec4 v_debug; // the place across the quad, and the two levels of light
#endif
