#include "render/streaming_renderer.h"

#include "os/system.h"

enum { UPLOAD_BYTES_PER_FRAME = 2 * 1024 * 1024 };

#define FILLING_SPEED 300.0 // blocks a second

bool streaming_renderer_open(streaming_renderer_t *streaming, world_t *world,
                             fault_reporter_t reporter, cr_error *error) {
    *streaming = (streaming_renderer_t){.world = world, .view_def.reporter = reporter};
    if (!world_bake_models(world, error)) return false;
    streaming->renderer = renderer_create(world, error);
    return streaming->renderer != NULL;
}

void streaming_renderer_close(streaming_renderer_t *streaming) {
    renderer_destroy(streaming->renderer);
    view_close(streaming->view);
    *streaming = (streaming_renderer_t){0};
}

bool streaming_renderer_configure(streaming_renderer_t *streaming, const cr_render_def *def,
                                  cr_error *error) {
    world_t *world = streaming->world;
    renderer_t *renderer = streaming->renderer;
    if (!lod_renderer_resize(&renderer->lod_renderer, world, frame_far_distance(def), error))
        return false;
    view_def_t *view = &streaming->view_def;
    const bool merges = isfinite(frame_merging_distance(def));
    if (streaming->view && view->distance == def->distance && view->merges == merges) return true;

    view_close(streaming->view);
    renderer_release_view(renderer);
    renderer->scene = scene_for(world->models, world->extent, def->distance);
    view->distance = def->distance;
    view->merges = merges;
    streaming->view = view_open(world, *view, error);
    return streaming->view != NULL;
}

// The terrain LOD stands in for chunks that have not been meshed yet, and recedes at FILLING_SPEED
// as they arrive. Returns whether the picture has changed.
static bool advance_lod(streaming_renderer_t *streaming, const double eye[AXIS_COUNT]) {
    const double now = system_seconds();
    const double seconds = fmin(now - streaming->streamed_at, LONGEST_FRAME_SECONDS);
    streaming->streamed_at = now;
    if (!streaming->renderer->lod_renderer.lod) return false;
    const float before = streaming->filled_radius;
    streaming->filled_radius =
        fminf(view_filled_radius(streaming->view, eye), before + (float)(FILLING_SPEED * seconds));
    const bool has_new_tiles =
        lod_renderer_stream(&streaming->renderer->lod_renderer, eye, seconds);
    return has_new_tiles || streaming->filled_radius != before;
}

// Terrain LOD goes first, while the chunks that were edited are sure to be resident.
bool streaming_renderer_advance(streaming_renderer_t *streaming, const double eye[AXIS_COUNT],
                                cr_error *error) {
    streaming->has_new_meshes = advance_lod(streaming, eye);
    view_advance(streaming->view, chunk_containing(eye));
    streaming->has_new_meshes |= view_waiting_updates(streaming->view) > 0;
    if (!world_check_jobs(streaming->world, error)) return false;
    return scene_update(&streaming->renderer->scene, streaming->view, UPLOAD_BYTES_PER_FRAME,
                        error);
}

bool streaming_renderer_settle(streaming_renderer_t *streaming, const double eye[AXIS_COUNT],
                               int radius, cr_error *error) {
    streaming->filled_radius = (float)(radius * SECTION_SIZE);
    if (!view_settle(streaming->view, chunk_containing(eye), radius, error)) return false;
    return scene_update(&streaming->renderer->scene, streaming->view, SIZE_MAX, error);
}

bool streaming_renderer_settle_lod(streaming_renderer_t *streaming, const double eye[AXIS_COUNT],
                                   cr_error *error) {
    lod_renderer_t *terrain = &streaming->renderer->lod_renderer;
    while (!lod_renderer_is_complete(terrain, eye)) {
        if (!terrain_lod_wait(terrain->lod, eye, error)) return false;
        lod_renderer_upload(terrain);
    }
    return true;
}

void streaming_renderer_prepare_frame(const streaming_renderer_t *streaming,
                                      const cr_render_def *def, frame_t *frame) {
    const terrain_t terrain = world_terrain(streaming->world);
    frame_prepare(frame, def, &terrain);
    frame_set_filled_radius(frame, streaming->filled_radius);
}
