// Draws the layers of the visible sections, with a multi-draw call for each arena.
#pragma once

#include "render/atlas_texture.h"
#include "render/culling.h"

enum { UNIT_ATLAS, UNIT_TEMPLATES, UNIT_QUADS, UNIT_PAGES }; // texture units

typedef struct {
    GLuint plain_program;
    GLuint cutout_program; // separate, since discarding costs a GPU its early depth test
    GLuint vertex_array;
    GLuint indices;
    atlas_texture_t atlas;
    texel_buffer_t templates;
} terrain_pass_t;

// Close it even if this fails.
bool terrain_pass_open(terrain_pass_t *pass, const models_t *models, cr_error *error);
void terrain_pass_close(terrain_pass_t *pass);

void terrain_pass_draw(const terrain_pass_t *pass, const scene_t *scene, const frame_t *frame,
                       const visible_list_t *visible, layer_t layer);
