#include "render/renderer.h"

#include <stdlib.h>

#include "render/gl/programs.h"
#include "render/passes.h"
#include "render/sky/noise_texture.h"
#include "render/terrain/templates.h"
#include "render/ui/outlines.h"
#include "render/uniforms.h"

renderer_t *renderer_create(world_t *world, cr_error *error) {
    const models_t *models = world->models;
    // cglm's matrices must be aligned.
    renderer_t *renderer = allocated(aligned_alloc(_Alignof(renderer_t), sizeof *renderer), error);
    if (!renderer) return NULL;
    *renderer = (renderer_t){.world = world,
                             .noise = noise_texture_create(),
                             .templates = templates_upload(models, error)};
    glGenBuffers(1, &renderer->uniform_buffer);
    overlay_open(&renderer->overlay);
    bool ok = renderer->templates != 0;
    if (ok) ok = quad_indices_open(&renderer->indices, error);
    if (ok) ok = atlas_texture_open(&renderer->atlas, &models->atlas, UNIT_ATLAS, error);
    if (ok) ok = item_cache_open(&renderer->items, world, error);
    if (ok) return renderer;
    renderer_destroy(renderer);
    return NULL;
}

void renderer_release_view(renderer_t *renderer) {
    scene_free(&renderer->scene);
    render_queue_free(&renderer->queue);
    shadow_maps_free(&renderer->shadow_maps);
    target_free(&renderer->canvas);
    target_free(&renderer->copy);
    target_free(&renderer->backdrop);
}

void renderer_destroy(renderer_t *renderer) {
    if (!renderer) return;
    renderer_release_view(renderer);
    lod_renderer_close(&renderer->lod_renderer);
    atlas_texture_close(&renderer->atlas);
    glDeleteTextures(1, &renderer->templates);
    glDeleteTextures(1, &renderer->noise);
    glDeleteBuffers(1, &renderer->uniform_buffer);
    quad_indices_close(&renderer->indices);
    free(renderer->poses.items);
    sign_renderer_free(&renderer->signs);
    batches_free(&renderer->batches);
    item_cache_close(&renderer->items);
    overlay_close(&renderer->overlay);
    free(renderer);
}

entity_sink_t renderer_entity_sink(renderer_t *renderer, const frame_t *frame) {
    return (entity_sink_t){&renderer->batches, &renderer->items, frame,
                           world_terrain(renderer->world)};
}

bool renderer_add_game(renderer_t *renderer, const frame_t *frame, const simulation_t *simulation,
                       double fraction, cr_error *error) {
    if (!entities_list_poses(simulation, fraction, &renderer->poses)) return fail_no_memory(error);
    const entity_sink_t sink = renderer_entity_sink(renderer, frame);
    for (int i = 0; i < renderer->poses.count; i++) entity_add(&sink, &renderer->poses.items[i]);
    for (int i = 0; i < simulation->players.count; i++)
        cracks_add(&sink, &simulation->players.items[i].mining);
    return true;
}

static bool prepare_instances(renderer_t *renderer, const frame_t *frame, cr_error *error) {
    const entity_sink_t sink = renderer_entity_sink(renderer, frame);
    if (!sign_renderer_add(&renderer->signs, &sink, error)) return false;
    if (!item_cache_upload(&renderer->items, error)) return false;
    item_cache_animate(&renderer->items, frame->animation_time);
    renderer->batches.item_atlas = item_models_atlas(renderer->items.models);
    return true;
}

static void bind_inputs(renderer_t *renderer, const uniforms_t *uniforms) {
    glBindBufferBase(GL_UNIFORM_BUFFER, FRAME_BLOCK_BINDING, renderer->uniform_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof *uniforms, uniforms, GL_STREAM_DRAW);
    gl_bind_texture(UNIT_TEMPLATES, GL_TEXTURE_2D, renderer->templates);
    gl_bind_texture(UNIT_NOISE, GL_TEXTURE_2D, renderer->noise);
    batches_upload(&renderer->batches, &renderer->indices);
    glBindVertexArray(renderer->indices.vertex_array);
}

static bool run_passes(renderer_t *renderer, const frame_t *frame, GLuint framebuffer,
                       cr_error *error) {
    const pass_timer_t *timer = renderer->timer;
    pass_timer_start_frame(timer);
    if (!pass_shadows(renderer, frame, error)) return false;
    pass_timer_end_pass(timer, TIMED_SHADOWS);
    if (!pass_lod(renderer, frame, error)) return false;
    pass_timer_end_pass(timer, TIMED_LOD);
    if (!pass_opaque(renderer, frame, error)) return false;
    if (!pass_entities(renderer, frame, error)) return false;
    pass_timer_end_pass(timer, TIMED_OPAQUE);
    if (!pass_sky(renderer, frame, error)) return false;
    pass_timer_end_pass(timer, TIMED_SKY);
    if (!pass_blended_entities(renderer, frame, error)) return false;
    if (!pass_translucent(renderer, frame, error)) return false;
    pass_timer_end_pass(timer, TIMED_TRANSLUCENT);
    if (!pass_cracks(renderer, frame, error)) return false;
    if (!pass_overlay(renderer, frame, error)) return false;
    if (!pass_hand(renderer, frame, error)) return false;
    pass_timer_end_pass(timer, TIMED_OVERLAY);
    if (!pass_translucent_depth(renderer, error)) return false;
    if (!pass_post(renderer, frame, framebuffer, error)) return false;
    pass_timer_end_pass(timer, TIMED_POST);
    return gl_check("drawing", error);
}

static bool draw_frame(renderer_t *renderer, const frame_t *frame, GLuint framebuffer,
                       cr_error *error) {
    lod_renderer_t *lod = &renderer->lod_renderer;
    if (!render_queue_build(&renderer->queue, &renderer->scene, frame))
        return fail_no_memory(error);
    if (frame->has_lod && !lod_select_patches(&lod->reach, frame, &lod->selected))
        return fail_no_memory(error);
    const uniforms_t uniforms =
        uniforms_for(frame, &renderer->queue.cascades, &lod->reach, renderer->atlas.size);
    outlines_add(&renderer->overlay, frame);
    atlas_texture_animate(&renderer->atlas, frame->animation_time);
    if (!prepare_instances(renderer, frame, error)) return false;

    gl_enter_driver();
    bind_inputs(renderer, &uniforms);
    const bool ok = run_passes(renderer, frame, framebuffer, error);
    gl_leave_driver();
    return ok;
}

bool renderer_draw(renderer_t *renderer, const frame_t *frame, GLuint framebuffer,
                   cr_error *error) {
    const bool ok = draw_frame(renderer, frame, framebuffer, error);
    batches_clear(&renderer->batches);
    return ok;
}
