#include "render/offscreen/offscreen.h"

#include <assert.h>

#include "bulk/box_mesh.h"
#include "render/offscreen/headless.h"
#include "render/passes.h"
#include "world/pipeline.h"

typedef struct {
    offscreen_renderer_t *offscreen;
    world_t *world;
    const cr_render_def *def;
    output_buffers_t outputs;

    // For a perspective view.
    view_t *view;
    int far_distance;

    // For a box view.
    const box_view_t *box_view;
    box_mesh_t box_mesh;
} render_task_t;

static bool prepare_renderer(void *context, cr_error *error) {
    const render_task_t *task = context;
    if (!target_check_size(task->def->width, task->def->height, error)) return false;
    if (!task->offscreen->renderer)
        task->offscreen->renderer = renderer_create(task->world->models, error);
    return task->offscreen->renderer != NULL;
}

static bool build_scene(const render_task_t *task, scene_t *scene, frame_t *frame,
                        cr_error *error) {
    assert((task->view != NULL) != (task->box_view != NULL));
    const terrain_t terrain = world_terrain(task->world);
    if (task->view) {
        frame_prepare(frame, task->def, &terrain);
        *scene = scene_for(task->world->models, terrain.extent, task->def->distance);
        return scene_update(scene, task->view, SIZE_MAX, error);
    }
    frame_prepare_box_view(frame, task->def, task->box_view, terrain.extent);
    *scene =
        scene_for(task->world->models, terrain.extent, 1 + (int)sqrt(task->box_mesh.count) / 2);
    for (int i = 0; i < task->box_mesh.count; i++)
        if (!scene_add(scene, task->box_mesh.items[i].chunk, &task->box_mesh.items[i].mesh, error))
            return false;
    return true;
}

static bool upload_lod(void *context, cr_error *error) {
    (void)error;
    lod_renderer_upload(&((render_task_t *)context)->offscreen->renderer->lod_renderer);
    return true;
}

static bool resize_lod(void *context, cr_error *error) {
    const render_task_t *task = context;
    return lod_renderer_resize(&task->offscreen->renderer->lod_renderer, task->world,
                               task->far_distance, error);
}

// The waiting is done on the caller's thread, which is where progress must be reported.
static bool wait_for_lod(render_task_t *task, cr_error *error) {
    lod_renderer_t *lod_renderer = &task->offscreen->renderer->lod_renderer;
    task->far_distance = frame_far_distance(task->def);
    if (task->far_distance == 0) return true;
    if (!headless_run(resize_lod, task, error)) return false;
    while (!lod_renderer_is_complete(lod_renderer, task->def->eye)) {
        if (!terrain_lod_wait(lod_renderer->lod, task->def->eye, error)) return false;
        if (!headless_run(upload_lod, task, error)) return false;
    }
    return true;
}

static void release_lod(render_task_t *task) {
    cr_error ignored;
    if (task->far_distance == 0) return;
    task->far_distance = 0;
    headless_run(resize_lod, task, &ignored);
}

// Nothing of one picture is kept for the next, so the same call gives the same picture.
static bool draw_and_read(void *context, cr_error *error) {
    const render_task_t *task = context;
    const cr_render_def *def = task->def;
    renderer_t *renderer = task->offscreen->renderer;
    frame_t frame;
    target_t target = {0};
    renderer->keeps_depth = task->outputs.depths != NULL;
    bool ok = target_fit(&target, def->width, def->height, 1, error);
    if (ok) ok = build_scene(task, &renderer->scene, &frame, error);
    if (ok) ok = renderer_draw(renderer, &frame, target.framebuffer, error);
    if (ok) gl_read_picture(def->width, def->height, task->outputs.pixels);
    if (ok && task->outputs.depths) ok = read_depths(renderer, &frame, task->outputs.depths, error);
    task->offscreen->counts = renderer->queue.counts;
    target_free(&target);
    renderer_release_view(renderer);
    if (!ok) return false;
    return gl_check("reading the picture", error);
}

bool offscreen_render(offscreen_renderer_t *offscreen, world_t *world, const cr_render_def *def,
                      output_buffers_t outputs, cr_error *error) {
    if (!frame_check_def(def, error)) return false;
    const view_def_t view_def = {.distance = def->distance,
                                 .merges = isfinite(frame_merging_distance(def)),
                                 .reporter = offscreen->reporter};
    const chunk_pos_t centre =
        chunk_at((int32_t)floor(def->eye[AXIS_X]), (int32_t)floor(def->eye[AXIS_Z]));
    render_task_t task = {offscreen, world, def, outputs,
                          .view = view_open(world, view_def, error)};
    if (!task.view) return false;
    bool ok = headless_run(prepare_renderer, &task, error);
    if (ok) ok = view_settle(task.view, centre, def->distance, error);
    if (ok) ok = wait_for_lod(&task, error);
    if (ok) ok = headless_run(draw_and_read, &task, error);
    release_lod(&task);
    view_close(task.view);
    return ok;
}

bool offscreen_render_box(offscreen_renderer_t *offscreen, world_t *world, const cr_render_def *def,
                          const box_view_t *box_view, uint8_t *pixels, cr_error *error) {
    render_task_t task = {offscreen, world, def, {.pixels = pixels}, .box_view = box_view};
    if (!frame_check_def(def, error)) return false;
    if (!world_bake_models(world, error)) return false;
    if (!headless_run(prepare_renderer, &task, error)) return false;
    bool ok = world_mesh_box(world, box_view->box, &task.box_mesh, error);
    if (ok) ok = headless_run(draw_and_read, &task, error);
    box_mesh_free(&task.box_mesh);
    return ok;
}

static bool destroy_renderer(void *renderer, cr_error *error) {
    (void)error;
    renderer_destroy(renderer);
    return true;
}

void offscreen_close(offscreen_renderer_t *offscreen) {
    cr_error ignored;
    if (offscreen->renderer) headless_run(destroy_renderer, offscreen->renderer, &ignored);
    offscreen->renderer = NULL;
}
