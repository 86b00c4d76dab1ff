#include "render/studio.h"

#include "render/headless.h"
#include "stream/pipeline.h"

typedef struct {
    studio_t *studio;
    world_t *world;
    view_t *view;
    const cr_render_def *def;
    uint8_t *pixels;
} shot_t;

static bool prepare_renderer(void *context, cr_error *error) {
    const shot_t *shot = context;
    if (!target_check_size(shot->def->width, shot->def->height, error)) return false;
    if (!shot->studio->renderer)
        shot->studio->renderer = renderer_create(shot->world->models, error);
    return shot->studio->renderer != NULL;
}

// Nothing of one picture is kept for the next, so the same call gives the same picture.
static bool expose(void *context, cr_error *error) {
    const shot_t *shot = context;
    const cr_render_def *def = shot->def;
    const terrain_t terrain = world_terrain(shot->world);
    renderer_t *renderer = shot->studio->renderer;
    renderer->scene = scene_for(shot->world->models, terrain.extent, def->distance);
    frame_t frame;
    frame_prepare(&frame, def, &terrain);
    target_t plate = {0};
    const bool ok = target_fit(&plate, def->width, def->height, 1, error) &&
                    scene_update(&renderer->scene, shot->view, SIZE_MAX, error) &&
                    renderer_draw(renderer, &frame, plate.framebuffer, error);
    if (ok) gl_read_picture(def->width, def->height, shot->pixels);
    shot->studio->counts = renderer->plan.counts;
    target_free(&plate);
    renderer_forget_view(renderer);
    return ok && gl_check("reading the picture", error);
}

bool studio_take_picture(studio_t *studio, world_t *world, const cr_render_def *def,
                         uint8_t *pixels, cr_error *error) {
    if (!frame_check_def(def, error)) return false;
    const view_def_t view_def = {.distance = def->distance,
                                 .merges = isfinite(frame_merging_distance(def)),
                                 .report = studio->report,
                                 .report_context = studio->report_context};
    const chunk_pos_t centre =
        chunk_at((int32_t)floor(def->eye[AXIS_X]), (int32_t)floor(def->eye[AXIS_Z]));
    shot_t shot = {studio, world, view_open(world, view_def, error), def, pixels};
    const bool ok = shot.view && headless_run(prepare_renderer, &shot, error) &&
                    view_settle(shot.view, centre, def->distance, error) &&
                    headless_run(expose, &shot, error);
    view_close(shot.view);
    return ok;
}

static bool destroy_renderer(void *renderer, cr_error *error) {
    (void)error;
    renderer_destroy(renderer);
    return true;
}

void studio_close(studio_t *studio) {
    cr_error ignored;
    if (studio->renderer) headless_run(destroy_renderer, studio->renderer, &ignored);
    studio->renderer = NULL;
}
