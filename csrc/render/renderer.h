// Draws one frame of a scene. It culls the scene into a render queue, uploads the frame's uniforms,
// and runs the passes of passes.h. Every call needs the GL context to be current.
#pragma once

#include "render/entity/sign_text.h"
#include "render/gl/pass_timer.h"
#include "render/gl/targets.h"
#include "render/render_queue.h"
#include "render/terrain/atlas_texture.h"
#include "render/terrain/lod_terrain.h"
#include "render/ui/overlay.h"

typedef struct {
    const world_t *world;

    // What depends only on the packs.
    atlas_texture_t atlas;
    GLuint templates;
    GLuint noise;
    GLuint uniform_buffer;
    quad_indices_t indices;
    overlay_t overlay;
    item_cache_t items;
    batches_t batches;
    sign_renderer_t signs;
    entity_poses_t poses; // of the latest frame that had a game

    // What depends on the view.
    scene_t scene;
    render_queue_t queue;
    shadow_maps_t shadow_maps;
    target_t canvas;   // the render target that the world is drawn into
    target_t copy;     // of the canvas, for shaders to read
    target_t backdrop; // the terrain LOD alone
    bool keeps_depth;  // of the terrain LOD and translucent blocks too, for read_depths

    lod_renderer_t lod_renderer; // which outlasts a change of view
    pass_timer_t *timer;         // NULL, except in a benchmark
} renderer_t;

// The world's models must be baked. Set its scene before drawing.
renderer_t *renderer_create(world_t *world, cr_error *error);
void renderer_destroy(renderer_t *renderer);

// Releases all that depends on the view, the scene included.
void renderer_release_view(renderer_t *renderer);

// For adding instances to the next renderer_draw, which must be of this frame.
entity_sink_t renderer_entity_sink(renderer_t *renderer, const frame_t *frame);

// Adds a game's entities and cracks. `fraction` is as for entities_list_poses.
bool renderer_add_game(renderer_t *renderer, const frame_t *frame, const simulation_t *simulation,
                       double fraction, cr_error *error);

// Draws into the colour buffer of `framebuffer`, which has the frame's size. Leaves it and the
// block atlas bound, for the HUD.
bool renderer_draw(renderer_t *renderer, const frame_t *frame, GLuint framebuffer, cr_error *error);
