#include "render/offscreen/offscreen.h"

#include <stdlib.h>
#include <string.h>

#include "bulk/box_mesh.h"
#include "render/offscreen/headless.h"
#include "render/passes.h"
#include "world/pipeline.h"

enum { KEPT_PIXEL_LIMIT = 3840 * 2160 };

typedef struct {
    offscreen_renderer_t *offscreen;
    world_t *world;
    const cr_render_def *def;
    output_buffers_t outputs;

    // For a perspective view.
    int far_distance;

    // For a box view.
    const box_view_t *box_view;
    box_mesh_t box_mesh;
} render_task_t;

static bool prepare_renderer(void *context, cr_error *error) {
    const render_task_t *task = context;
    if (!target_check_size(task->def->width, task->def->height, error)) return false;
    if (!task->offscreen->renderer) task->offscreen->renderer = renderer_create(task->world, error);
    return task->offscreen->renderer != NULL;
}

static bool build_scene(const render_task_t *task, scene_t *scene, frame_t *frame,
                        cr_error *error) {
    const terrain_t terrain = world_terrain(task->world);
    if (!task->box_view) {
        frame_prepare(frame, task->def, &terrain);
        *scene = task->offscreen->scene;
        return scene_update(scene, task->offscreen->view, SIZE_MAX, error);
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

static bool draw_and_read(void *context, cr_error *error) {
    const render_task_t *task = context;
    const cr_render_def *def = task->def;
    renderer_t *renderer = task->offscreen->renderer;
    frame_t frame;
    target_t target = {0};
    renderer->keeps_depth = task->outputs.depths != NULL;
    bool ok = build_scene(task, &renderer->scene, &frame, error);
    if (ok) ok = target_fit(&target, def->width, def->height, 1, error);
    const simulation_t *game = task->box_view ? NULL : task->offscreen->simulation;
    if (ok && game) ok = renderer_add_game(renderer, &frame, game, 1, error);
    if (ok) ok = renderer_draw(renderer, &frame, target.framebuffer, error);
    if (ok) gl_read_picture(def->width, def->height, task->outputs.pixels);
    if (ok && task->outputs.depths) ok = read_depths(renderer, &frame, task->outputs.depths, error);
    task->offscreen->counts = renderer->queue.counts;
    target_free(&target);
    if (!task->box_view) {
        task->offscreen->scene = renderer->scene; // which the renderer only borrowed
        renderer->scene = (scene_t){0};
    }
    renderer_release_view(renderer);
    if (!ok) return false;
    return gl_check("reading the picture", error);
}

static void drop_picture(kept_picture_t *picture) {
    free(picture->outputs.pixels);
    free(picture->outputs.depths);
    *picture = (kept_picture_t){0};
}

static size_t pixel_count(const cr_render_def *def) {
    return (size_t)def->width * (size_t)def->height;
}

static void copy_outputs(output_buffers_t to, output_buffers_t from, const cr_render_def *def) {
    memcpy(to.pixels, from.pixels, pixel_count(def) * 3);
    if (to.depths) memcpy(to.depths, from.depths, pixel_count(def) * sizeof(float));
}

// Whether the game has anything to draw that the view does not watch.
static bool has_moving_parts(const offscreen_renderer_t *offscreen) {
    const simulation_t *game = offscreen->simulation;
    if (!game) return false;
    for (int i = 0; i < game->players.count; i++)
        if (game->players.items[i].mining.ticks > 0) return true;
    entity_poses_t *poses = &offscreen->renderer->poses;
    return !entities_list_poses(game, 1, poses) || poses->count > 0;
}

// Without the memory for it, the next picture is simply drawn. One with terrain LOD is never kept,
// since it shows chunks that the view does not watch.
static void keep_picture(const render_task_t *task) {
    const size_t count = pixel_count(task->def);
    if (frame_far_distance(task->def) > 0 || count > KEPT_PIXEL_LIMIT) return;
    if (has_moving_parts(task->offscreen)) return;
    kept_picture_t *picture = &task->offscreen->picture;
    *picture = (kept_picture_t){*task->def,
                                task->offscreen->counts,
                                task->offscreen->renderer->signs.cache.revision,
                                {.pixels = malloc(count * 3)}};
    if (task->outputs.depths) picture->outputs.depths = malloc(count * sizeof(float));
    if (picture->outputs.pixels) copy_outputs(picture->outputs, task->outputs, task->def);
}

static bool is_same_def(const cr_render_def *a, const cr_render_def *b) {
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        if (a->eye[axis] != b->eye[axis]) return false;
    if (a->yaw != b->yaw || a->pitch != b->pitch) return false;
    if (a->width != b->width || a->height != b->height) return false;
    if (a->distance != b->distance || a->time != b->time) return false;
    // At worst, equal settings have unequal bytes, and the picture is drawn again.
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison)
    return memcmp(&a->graphics, &b->graphics, sizeof a->graphics) == 0;
}

static bool has_same_signs(const render_task_t *task) {
    sign_cache_t *signs = &task->offscreen->renderer->signs.cache;
    const terrain_t terrain = world_terrain(task->world);
    frame_t frame;
    cr_error ignored;
    frame_prepare(&frame, task->def, &terrain);
    if (!sign_cache_update(signs, &terrain, &frame, &ignored)) return false;
    return signs->revision == task->offscreen->picture.sign_revision;
}

// For a view that has settled.
static bool can_reuse_picture(const render_task_t *task) {
    const kept_picture_t *picture = &task->offscreen->picture;
    if (!picture->outputs.pixels || view_waiting_updates(task->offscreen->view) > 0) return false;
    if (task->outputs.depths && !picture->outputs.depths) return false;
    if (!is_same_def(&picture->def, task->def)) return false;
    return !has_moving_parts(task->offscreen) && has_same_signs(task);
}

static bool take_picture(render_task_t *task, cr_error *error) {
    offscreen_renderer_t *offscreen = task->offscreen;
    if (can_reuse_picture(task)) {
        copy_outputs(task->outputs, offscreen->picture.outputs, task->def);
        offscreen->counts = offscreen->picture.counts;
        return true;
    }
    drop_picture(&offscreen->picture);
    bool ok = wait_for_lod(task, error);
    if (ok) ok = headless_run(draw_and_read, task, error);
    release_lod(task);
    if (ok) keep_picture(task);
    return ok;
}

static bool free_scene(void *scene, cr_error *error) {
    (void)error;
    scene_free(scene);
    return true;
}

static void close_view(offscreen_renderer_t *offscreen) {
    cr_error ignored;
    if (!offscreen->view) return;
    view_close(offscreen->view);
    offscreen->view = NULL;
    headless_run(free_scene, &offscreen->scene, &ignored);
    drop_picture(&offscreen->picture);
}

// Resumes the last picture's view, unless this one needs different meshes.
static bool open_view(offscreen_renderer_t *offscreen, world_t *world, const cr_render_def *def,
                      cr_error *error) {
    const view_def_t wanted = {.distance = def->distance,
                               .merges = isfinite(frame_merging_distance(def)),
                               .reporter = offscreen->reporter};
    const view_def_t *kept = &offscreen->view_def;
    if (offscreen->view && kept->distance == wanted.distance && kept->merges == wanted.merges)
        return view_resume(offscreen->view, wanted.reporter, error);
    close_view(offscreen);
    offscreen->view = view_open(world, wanted, error);
    if (!offscreen->view) return false;
    offscreen->view_def = wanted;
    offscreen->scene = scene_for(world->models, world->extent, def->distance);
    return true;
}

bool offscreen_render(offscreen_renderer_t *offscreen, world_t *world, const cr_render_def *def,
                      output_buffers_t outputs, cr_error *error) {
    if (!frame_check_def(def, error)) return false;
    const chunk_pos_t centre =
        chunk_at((int32_t)floor(def->eye[AXIS_X]), (int32_t)floor(def->eye[AXIS_Z]));
    render_task_t task = {offscreen, world, def, .outputs = outputs};
    bool ok = open_view(offscreen, world, def, error);
    if (ok) ok = headless_run(prepare_renderer, &task, error);
    if (ok) ok = view_settle(offscreen->view, centre, def->distance, error);
    if (ok) ok = take_picture(&task, error);
    const size_t mesh_bytes = (size_t)quad_store_bytes(&offscreen->scene.store);
    if (ok && mesh_bytes <= world->cache_bytes) view_pause(offscreen->view);
    else close_view(offscreen);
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
    close_view(offscreen);
    if (offscreen->renderer) headless_run(destroy_renderer, offscreen->renderer, &ignored);
    offscreen->renderer = NULL;
}
