// An atlas as a GL texture. Animated sprites are redrawn into it as time passes.
#pragma once

#include "content/model/texture/atlas.h"
#include "render/gl/gl.h"

typedef struct {
    GLuint texture;
    const atlas_t *atlas;
    int first_level; // the first mipmap level that the driver can hold
    int size;
    unit_t unit;
    int sprite_count, level_count; // of the atlas, when it was last uploaded
    frame_blend_t *shown;          // by sprite: the animation frame that is in the texture
    uint8_t *chain;                // memory for the largest sprite's mipmaps
} atlas_texture_t;

// The atlas must outlive it. Close it even if this fails.
bool atlas_texture_open(atlas_texture_t *texture, const atlas_t *atlas, unit_t unit,
                        cr_error *error);
void atlas_texture_close(atlas_texture_t *texture);

// For an atlas that has gained sprites: the next atlas_texture_animate draws them. The texture may
// be zeroed or closed.
bool atlas_texture_extend(atlas_texture_t *texture, const atlas_t *atlas, unit_t unit,
                          cr_error *error);

// Binds it, and redraws the sprites whose frame has changed.
void atlas_texture_animate(atlas_texture_t *texture, int64_t time);
