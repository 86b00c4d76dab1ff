// Whole pictures of a world, with no display.
#pragma once

#include "render/renderer.h"

// Keeps a world's textures from one picture to the next. All zeros is ready for use.
typedef struct {
    renderer_t *renderer;
    fault_reporter_t reporter; // as in view_def_t
    cr_render_counts counts;   // of the latest picture
} offscreen_renderer_t;

typedef struct {
    uint8_t *pixels;
    float *depths; // optional
} output_buffers_t;

// Waits for the whole view. Looking does not make chunks part of the world.
bool offscreen_render(offscreen_renderer_t *offscreen, world_t *world, const cr_render_def *def,
                      output_buffers_t outputs, cr_error *error);

bool offscreen_render_box(offscreen_renderer_t *offscreen, world_t *world, const cr_render_def *def,
                          const box_view_t *box_view, uint8_t *pixels, cr_error *error);

void offscreen_close(offscreen_renderer_t *offscreen);
