// The block atlas as a GL texture. Animated sprites are redrawn into it as time passes.
#pragma once

#include "content/model/texture/atlas.h"
#include "render/gl/gl.h"

typedef struct {
    GLuint texture;
    const atlas_t *atlas;
    int first_level; // the first mipmap level that the driver can hold
    int size;
    frame_blend_t *shown; // by sprite: the animation frame that is in the texture
    uint8_t *chain;       // memory for the largest sprite's mipmaps
} atlas_texture_t;

// The atlas must outlive it. Close it even if this fails.
bool atlas_texture_open(atlas_texture_t *texture, const atlas_t *atlas, cr_error *error);
void atlas_texture_close(atlas_texture_t *texture);

// Binds it, and redraws the sprites whose frame has changed.
void atlas_texture_animate(atlas_texture_t *texture, int64_t time);
