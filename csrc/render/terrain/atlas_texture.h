// The atlas on the GPU, with its animations kept at the time that is drawn.
#pragma once

#include "content/model/texture/atlas.h"
#include "render/gl/gl.h"

typedef struct {
    GLuint texture;
    const atlas_t *atlas;
    int first_level; // of the atlas's: those that are too large for the driver are left out
    int size;
    moment_t *shown; // by sprite
    uint8_t *chain;  // room for the largest sprite
} atlas_texture_t;

// The atlas must outlive it. Close it even if this fails.
bool atlas_texture_open(atlas_texture_t *texture, const atlas_t *atlas, cr_error *error);
void atlas_texture_close(atlas_texture_t *texture);

// Binds it, and redraws the sprites whose frame has changed.
void atlas_texture_animate(atlas_texture_t *texture, int64_t time);
