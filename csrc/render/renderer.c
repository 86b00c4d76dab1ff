#include "render/renderer.h"

#include <stdlib.h>

renderer_t *renderer_create(const models_t *models, cr_error *error) {
    renderer_t *renderer = allocated(calloc(1, sizeof *renderer), error);
    if (!renderer) return NULL;
    if (terrain_pass_open(&renderer->terrain, models, error))
        renderer->sky_program = gl_build_program("sky", "", error);
    if (renderer->sky_program) return renderer;
    renderer_destroy(renderer);
    return NULL;
}

void renderer_destroy(renderer_t *renderer) {
    if (!renderer) return;
    scene_clear(&renderer->scene);
    terrain_pass_close(&renderer->terrain);
    glDeleteProgram(renderer->sky_program);
    free(renderer->visible.items);
    free(renderer);
}

static void begin_frame(const frame_t *frame) {
    glViewport(0, 0, frame->def.width, frame->def.height);
    glDepthMask(GL_TRUE);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL); // a model may lay one face exactly over another
    glEnable(GL_CULL_FACE);
    glDisable(GL_BLEND);
}

static void draw_layer(renderer_t *renderer, const frame_t *frame, layer_t layer) {
    terrain_pass_draw(&renderer->terrain, &renderer->scene, frame, &renderer->visible, layer);
}

// After the land, so that only the pixels that it left are shaded.
static void draw_sky(const renderer_t *renderer, frame_t *frame) {
    mat4 unproject;
    glm_mat4_inv(frame->view_projection, unproject);
    frame_use_program(frame, renderer->sky_program);
    glUniformMatrix4fv(glGetUniformLocation(renderer->sky_program, "u_unproject"), 1, GL_FALSE,
                       unproject[0]);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

// From inside a fluid, it is the back of its surface that shows.
static void draw_translucent(renderer_t *renderer, const frame_t *frame) {
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    if (frame->medium != FLUID_NONE) glDisable(GL_CULL_FACE);
    draw_layer(renderer, frame, LAYER_TRANSLUCENT);
}

bool renderer_draw(renderer_t *renderer, frame_t *frame, cr_error *error) {
    if (!cull_sections(&renderer->scene, frame, &renderer->visible)) return fail_no_memory(error);
    glActiveTexture(GL_TEXTURE0 + UNIT_ATLAS);
    atlas_texture_animate(&renderer->terrain.atlas, frame->def.time);
    begin_frame(frame);
    draw_layer(renderer, frame, LAYER_SOLID);
    draw_layer(renderer, frame, LAYER_CUTOUT);
    draw_sky(renderer, frame);
    draw_translucent(renderer, frame);
    return gl_check("drawing", error);
}
