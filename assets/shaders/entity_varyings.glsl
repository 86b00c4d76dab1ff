// The outputs of entity.vert and inputs of entity.frag.

#ifdef DEPTH_ONLY // a shadow has no shading
#undef SHADOWS
#undef GLYPHS
#undef CRACKS
#endif

centroid VARYING vec2 v_uv; // which multisampling cannot carry outside its sprite
VARYING vec2 v_smooth_uv; // for derivatives

#ifndef DEPTH_ONLY
VARYING vec3 v_light; // these are as in terrain_varyings.glsl
VARYING vec4 v_fog;
#endif

#ifdef SHADOWS
VARYING vec4 v_sunlit;
centroid VARYING vec3 v_position;
flat VARYING vec3 v_normal;
#endif

#ifdef GLYPHS
flat VARYING vec4 v_colour;
flat VARYING float v_glow;
#endif
