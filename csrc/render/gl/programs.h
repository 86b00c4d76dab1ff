// Compiles and caches the programs in assets/shaders. A program is built on first use, with only
// the requested features, since a software renderer pays even for branches that it does not take.
// Programs last as long as the context.
//
// To add a shader, put its two files in assets/shaders, add a value to shader_t, and list the files
// in SOURCES in programs.c.
#pragma once

#include "render/gl/gl.h"

typedef enum {
    SHADER_TERRAIN,
    SHADER_CASTER,
    SHADER_LOD,
    SHADER_SKY,
    SHADER_POST,
    SHADER_OVERLAY,
    SHADER_PAINT,
    SHADER_ENTITY,
    SHADER_COUNT
} shader_t;

// Features. Each becomes a #define of its name without WITH_.
enum {
    WITH_CUTOUT = 1 << 0,
    WITH_FILLED_HOLES = 1 << 1,
    WITH_PLANT_FADE = 1 << 2,
    WITH_TRANSLUCENT = 1 << 3,
    WITH_SMOOTH_MIPMAPS = 1 << 4,
    WITH_SHADOWS = 1 << 5,
    WITH_SKY_REFLECTION = 1 << 6,
    WITH_WAVES = 1 << 7,
    WITH_LAND_REFLECTION = 1 << 8,
    WITH_CLOUDS = 1 << 9,
    WITH_STARS = 1 << 10,
    WITH_SUBMERGED = 1 << 11,
    WITH_DEBUG = 1 << 12,
    WITH_FINE_SKY = 1 << 13,
    WITH_MERGED = 1 << 14,
    WITH_CELESTIAL_BODIES = 1 << 15,
    WITH_LOD = 1 << 16,
    WITH_DEPTH_ONLY = 1 << 17,
    WITH_BEYOND_SHADOWS = 1 << 18,
    WITH_GLYPHS = 1 << 19,
    WITH_CRACKS = 1 << 20,
    FEATURE_COUNT = 21,
};

enum { FRAME_BLOCK_BINDING = 0 };

// Makes the program current and returns it, or 0 on failure.
GLuint program_use(shader_t shader, int features, cr_error *error);

// Deletes them all, for a context that is about to go.
void programs_delete(void);
