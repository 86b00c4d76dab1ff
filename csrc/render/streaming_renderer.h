// Draws a world around a moving eye, frame after frame, and never waits for chunks: each frame
// uploads some of the meshes that the workers have finished. Every call needs the GL context to be
// current.
#pragma once

#include "render/renderer.h"

#define LONGEST_FRAME_SECONDS 0.1

// Zeroed, it is safe to close.
typedef struct {
    world_t *world;
    renderer_t *renderer;
    view_t *view; // NULL until it is configured
    view_def_t view_def;
    double streamed_at;  // in system_seconds()
    float filled_radius; // chunks are drawn within this, and the terrain LOD beyond it
    bool has_new_meshes; // since the last frame
} streaming_renderer_t;

bool streaming_renderer_open(streaming_renderer_t *streaming, world_t *world,
                             fault_reporter_t reporter, cr_error *error);
void streaming_renderer_close(streaming_renderer_t *streaming);

// Call before the first frame, and whenever the distance or the settings may have changed. A change
// that needs different meshes reopens the view.
bool streaming_renderer_configure(streaming_renderer_t *streaming, const cr_render_def *def,
                                  cr_error *error);

// Starts work on the chunks around the eye, and uploads some finished meshes.
bool streaming_renderer_advance(streaming_renderer_t *streaming, const double eye[AXIS_COUNT],
                                cr_error *error);

// For benchmarks and tests. These wait for the chunks within a radius, and for all the terrain LOD.
bool streaming_renderer_settle(streaming_renderer_t *streaming, const double eye[AXIS_COUNT],
                               int radius, cr_error *error);
bool streaming_renderer_settle_lod(streaming_renderer_t *streaming, const double eye[AXIS_COUNT],
                                   cr_error *error);

// For renderer_draw.
void streaming_renderer_prepare_frame(const streaming_renderer_t *streaming,
                                      const cr_render_def *def, frame_t *frame);
