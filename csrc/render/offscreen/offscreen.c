#include "render/offscreen/offscreen.h"

#include "bulk/box_mesh.h"
#include "render/offscreen/headless.h"
#include "render/passes.h"
#include "world/pipeline.h"

typedef struct {
    offscreen_renderer_t *offscreen;
    world_t *world;
    const cr_render_def *def;
    output_buffers_t outputs;

    view_t *view;
    int far_distance;

    // Or else these.
    const box_view_t *box_view;
    box_mesh_t box_mesh;
} shot_t;

static bool prepare_renderer(void *context, cr_error *error) {
    const shot_t *shot = context;
    if (!target_check_size(shot->def->width, shot->def->height, error)) return false;
    if (!shot->offscreen->renderer)
        shot->offscreen->renderer = renderer_create(shot->world->models, error);
    return shot->offscreen->renderer != NULL;
}

static bool set_scene(const shot_t *shot, scene_t *scene, frame_t *frame, cr_error *error) {
    const terrain_t terrain = world_terrain(shot->world);
    if (shot->view) {
        frame_prepare(frame, shot->def, &terrain);
        *scene = scene_for(shot->world->models, terrain.extent, shot->def->distance);
        return scene_update(scene, shot->view, SIZE_MAX, error);
    }
    frame_prepare_box_view(frame, shot->def, shot->box_view, terrain.extent);
    *scene =
        scene_for(shot->world->models, terrain.extent, 1 + (int)sqrt(shot->box_mesh.count) / 2);
    for (int i = 0; i < shot->box_mesh.count; i++)
        if (!scene_add(scene, shot->box_mesh.items[i].chunk, &shot->box_mesh.items[i].mesh, error))
            return false;
    return true;
}

static bool upload_far_land(void *context, cr_error *error) {
    (void)error;
    lod_renderer_upload(&((shot_t *)context)->offscreen->renderer->lod_renderer);
    return true;
}

static bool fit_far_land(void *context, cr_error *error) {
    const shot_t *shot = context;
    return lod_renderer_resize(&shot->offscreen->renderer->lod_renderer, shot->world,
                               shot->far_distance, error);
}

// The waiting is done on the caller's thread, which is where progress must be reported.
static bool gather_far_land(shot_t *shot, cr_error *error) {
    lod_renderer_t *land = &shot->offscreen->renderer->lod_renderer;
    shot->far_distance = frame_far_distance(shot->def);
    if (shot->far_distance == 0) return true;
    if (!headless_run(fit_far_land, shot, error)) return false;
    while (!lod_renderer_is_complete(land, shot->def->eye))
        if (!terrain_lod_wait(land->lod, shot->def->eye, error) ||
            !headless_run(upload_far_land, shot, error))
            return false;
    return true;
}

static void release_far_land(shot_t *shot) {
    cr_error ignored;
    if (shot->far_distance == 0) return;
    shot->far_distance = 0;
    headless_run(fit_far_land, shot, &ignored);
}

// Nothing of one picture is kept for the next, so the same call gives the same picture.
static bool expose(void *context, cr_error *error) {
    const shot_t *shot = context;
    const cr_render_def *def = shot->def;
    renderer_t *renderer = shot->offscreen->renderer;
    frame_t frame;
    target_t plate = {0};
    renderer->keeps_depth = shot->outputs.depths != NULL;
    bool ok = target_fit(&plate, def->width, def->height, 1, error) &&
              set_scene(shot, &renderer->scene, &frame, error) &&
              renderer_draw(renderer, &frame, plate.framebuffer, error);
    if (ok) gl_read_picture(def->width, def->height, shot->outputs.pixels);
    ok =
        ok && (!shot->outputs.depths || read_depths(renderer, &frame, shot->outputs.depths, error));
    shot->offscreen->counts = renderer->queue.counts;
    target_free(&plate);
    renderer_forget_view(renderer);
    return ok && gl_check("reading the picture", error);
}

bool offscreen_render(offscreen_renderer_t *offscreen, world_t *world, const cr_render_def *def,
                      output_buffers_t outputs, cr_error *error) {
    if (!frame_check_def(def, error)) return false;
    const view_def_t view_def = {.distance = def->distance,
                                 .merges = isfinite(frame_merging_distance(def)),
                                 .reporter = offscreen->reporter};
    const chunk_pos_t centre =
        chunk_at((int32_t)floor(def->eye[AXIS_X]), (int32_t)floor(def->eye[AXIS_Z]));
    shot_t shot = {offscreen, world, def, outputs, .view = view_open(world, view_def, error)};
    const bool ok = shot.view && headless_run(prepare_renderer, &shot, error) &&
                    view_settle(shot.view, centre, def->distance, error) &&
                    gather_far_land(&shot, error) && headless_run(expose, &shot, error);
    release_far_land(&shot);
    view_close(shot.view);
    return ok;
}

bool offscreen_render_box(offscreen_renderer_t *offscreen, world_t *world, const cr_render_def *def,
                          const box_view_t *box_view, uint8_t *pixels, cr_error *error) {
    shot_t shot = {offscreen, world, def, {.pixels = pixels}, .box_view = box_view};
    const bool ok = frame_check_def(def, error) && world_bake_models(world, error) &&
                    headless_run(prepare_renderer, &shot, error) &&
                    world_mesh_box(world, box_view->box, &shot.box_mesh, error) &&
                    headless_run(expose, &shot, error);
    box_mesh_free(&shot.box_mesh);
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
