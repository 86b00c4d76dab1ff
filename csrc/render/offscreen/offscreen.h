// The offscreen renderer: draws complete pictures of a world into memory, with no display.
//
// For each picture it opens a view, waits until every chunk in it is meshed and the terrain LOD is
// built, draws one frame into a texture, and reads that back. The waiting and meshing happen on the
// caller's thread and the workers. Only the steps that need GL run on the headless GL thread.
#pragma once

#include "render/renderer.h"

// Keeps a world's textures from one picture to the next. Zeroed, it is ready for use.
typedef struct {
    renderer_t *renderer;
    fault_reporter_t reporter; // as in view_def_t
    cr_render_counts counts;   // of the latest picture
} offscreen_renderer_t;

typedef struct {
    uint8_t *pixels;
    float *depths; // optional
} output_buffers_t;

// Waits for the whole view. Chunks that it generates do not become part of the saved world.
bool offscreen_render(offscreen_renderer_t *offscreen, world_t *world, const cr_render_def *def,
                      output_buffers_t outputs, cr_error *error);

// An orthographic view of one box of blocks.
bool offscreen_render_box(offscreen_renderer_t *offscreen, world_t *world, const cr_render_def *def,
                          const box_view_t *box_view, uint8_t *pixels, cr_error *error);

void offscreen_close(offscreen_renderer_t *offscreen);
