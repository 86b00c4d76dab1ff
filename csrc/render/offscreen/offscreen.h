// The offscreen renderer: draws complete pictures of a world into memory, with no display.
//
// For each picture it waits until every chunk in its view is meshed and the terrain LOD is built,
// draws one frame into a texture, and reads that back. The waiting and meshing happen on the
// caller's thread and the workers. Only the steps that need GL run on the headless GL thread.
//
// Between pictures the view is paused and its meshes stay on the GPU, so the next picture meshes
// only what has changed or come into view. If nothing has, and the same picture is asked for, it is
// copied from the last. Nothing else is kept, so a picture never depends on those before it.
#pragma once

#include "render/renderer.h"

typedef struct {
    uint8_t *pixels;
    float *depths; // optional
} output_buffers_t;

typedef struct {
    cr_render_def def;
    cr_render_counts counts;
    int64_t sign_revision;
    output_buffers_t outputs; // which it owns; `pixels` is NULL if there is no picture
} kept_picture_t;

// Zeroed, it is ready for use. It serves one world, and must be closed before that is.
typedef struct {
    renderer_t *renderer;
    fault_reporter_t reporter;      // as in view_def_t
    const simulation_t *simulation; // whose entities the next picture shows, or NULL
    cr_render_counts counts;        // of the latest picture

    // Of the latest perspective picture.
    view_t *view; // paused, or NULL
    view_def_t view_def;
    scene_t scene;
    kept_picture_t picture;
} offscreen_renderer_t;

// Waits for the whole view. Chunks that it generates do not become part of the saved world.
bool offscreen_render(offscreen_renderer_t *offscreen, world_t *world, const cr_render_def *def,
                      output_buffers_t outputs, cr_error *error);

// An orthographic view of one box of blocks.
bool offscreen_render_box(offscreen_renderer_t *offscreen, world_t *world, const cr_render_def *def,
                          const box_view_t *box_view, uint8_t *pixels, cr_error *error);

void offscreen_close(offscreen_renderer_t *offscreen);
