// Draws a world into the bound framebuffer. Every call needs the GL context to be current.
#pragma once

#include "render/terrain_pass.h"

typedef struct {
    scene_t scene;
    terrain_pass_t terrain;
    GLuint sky_program;
    visible_list_t visible;
} renderer_t;

renderer_t *renderer_create(const models_t *models, cr_error *error);
void renderer_destroy(renderer_t *renderer);

// Leaves the block atlas bound to texture unit 0, and the world's depth, for overlays.
bool renderer_draw(renderer_t *renderer, frame_t *frame, cr_error *error);
