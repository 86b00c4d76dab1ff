#include "render/studio.h"

#include "base/numbers.h"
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
    GLint limit = 0;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &limit);
    if (max_int(shot->def->width, shot->def->height) > limit)
        return fail(error, CR_BAD_ARGUMENT, "this GL driver draws pictures up to %d pixels a side",
                    limit);
    if (!shot->studio->renderer)
        shot->studio->renderer = renderer_create(shot->world->models, error);
    return shot->studio->renderer != NULL;
}

static void attach(GLuint storage, GLenum format, GLenum attachment, const cr_render_def *def) {
    glBindRenderbuffer(GL_RENDERBUFFER, storage);
    glRenderbufferStorage(GL_RENDERBUFFER, format, def->width, def->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, storage);
}

static bool expose(void *context, cr_error *error) {
    const shot_t *shot = context;
    renderer_t *renderer = shot->studio->renderer;
    GLuint framebuffer = 0;
    GLuint storage[2] = {0};
    glGenFramebuffers(1, &framebuffer);
    glGenRenderbuffers(COUNT_OF(storage), storage);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    attach(storage[0], GL_RGBA8, GL_COLOR_ATTACHMENT0, shot->def);
    attach(storage[1], GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT, shot->def);

    const terrain_t terrain = world_terrain(shot->world);
    frame_t frame;
    frame_prepare(&frame, shot->def, &terrain);
    const bool ok = gl_check("making a framebuffer", error) &&
                    scene_update(&renderer->scene, shot->view, terrain.extent, SIZE_MAX, error) &&
                    renderer_draw(renderer, &frame, error);
    if (ok) gl_read_picture(shot->def->width, shot->def->height, shot->pixels);

    scene_clear(&renderer->scene);
    glDeleteFramebuffers(1, &framebuffer);
    glDeleteRenderbuffers(COUNT_OF(storage), storage);
    return ok;
}

bool studio_take_picture(studio_t *studio, world_t *world, const cr_render_def *def,
                         uint8_t *pixels, cr_error *error) {
    if (!frame_check_def(def, error)) return false;
    const view_def_t view_def = {.distance = def->distance,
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
