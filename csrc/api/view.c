// The public functions that stream terrain for the caller's frame loop: cr_view, and then
// cr_renderer.
#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "api/mesh.h"
#include "render/gl/programs.h"
#include "render/streaming_renderer.h"
#include "world/eviction.h"

_Static_assert((int)CR_SECTION_LIMIT == (int)SECTION_LIMIT,
               "the public limit must equal the engine's");

struct cr_view {
    world_t *world;
    view_t *view;
    int distance;
    view_update_t *undelivered; // taken from the view when memory ran out, or NULL
    cr_error damage;            // the first since the last advance
};

struct cr_renderer {
    const cr_world *world;
    streaming_renderer_t streaming;
    cr_error damage; // the first since the last frame
};

// All renderers share the caller's GL context. One thread uses that at a time, so this needs no
// lock.
static int renderer_count;

// With one thread, jobs run only while the caller waits for them, and these calls never wait.
static bool check_has_workers(const world_t *world, cr_error *error) {
    if (job_queue_thread_limit(world->workers) > 0) return true;
    return fail(error, CR_BAD_ARGUMENT, "streaming needs a world with at least two threads");
}

// Evicts the chunks that have been left behind, and reports what went wrong since the last frame.
static bool end_frame(world_t *world, cr_error *damage, cr_error *error) {
    world_evict_uncovered(world);
    if (world->skips_damage) damage->status = CR_OK;
    if (!take_fault(damage, error)) return false;
    return take_fault(&world->save->failure, error);
}

cr_status cr_view_create(cr_world *world, int32_t distance, cr_view **view, cr_error *error) {
    if (!check_world(world, error) || !check_not_null(view, error) ||
        !check_has_workers(world->world, error))
        return error->status;
    *view = NULL;
    cr_view *created = allocated(calloc(1, sizeof *created), error);
    if (!created) return error->status;
    created->world = world->world;
    created->distance = distance;
    const view_def_t def = {.distance = distance, .reporter = {keep_first_fault, &created->damage}};
    created->view = view_open(world->world, def, error);
    if (created->view) *view = created;
    else free(created);
    return status_of(*view != NULL, error);
}

void cr_view_destroy(cr_view *view) {
    if (!view || !belongs_to_this_process(view->world)) return;
    if (view->undelivered) view_update_free(view->undelivered);
    view_close(view->view);
    free(view);
}

static bool check_view(const cr_view *view, cr_error *error) {
    return check_not_null(view, error) && check_process(view->world, error);
}

cr_status cr_view_advance(cr_view *view, const double eye[3], cr_error *error) {
    if (!check_view(view, error) || !check_not_null(eye, error)) return error->status;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        if (!(fabs(eye[axis]) <= WORLD_RADIUS))
            return status_of(fail(error, CR_OUT_OF_RANGE, "the eye is outside the world"), error);
    view_advance(view->view, chunk_containing(eye));
    if (!world_check_jobs(view->world, error)) return error->status;
    return status_of(end_frame(view->world, &view->damage, error), error);
}

double cr_view_progress(const cr_view *view) {
    return view ? view_progress(view->view, view->distance) : 0;
}

static bool export_update(const world_t *world, view_update_t *next, cr_mesh_update *update,
                          cr_error *error) {
    *update = (cr_mesh_update){.chunk = {next->chunk.x, next->chunk.z}};
    if (next->is_removal) return true;
    update->sections = next->mesh.sections;
    for (int section = 0; section < SECTION_LIMIT; section++)
        update->quad_counts[section] = section_mesh_count(next->mesh.meshes[section]);
    update->mesh = mesh_of_chunk(world, next->chunk, &next->mesh, error);
    return update->mesh != NULL;
}

cr_status cr_view_take_update(cr_view *view, cr_mesh_update *update, bool *taken, cr_error *error) {
    if (!check_view(view, error) || !check_not_null(update, error) || !check_not_null(taken, error))
        return error->status;
    *taken = false;
    if (!view->undelivered) view->undelivered = view_take_update(view->view, false);
    if (!view->undelivered) return status_of(true, error);
    if (!export_update(view->world, view->undelivered, update, error)) return error->status;
    view_update_free(view->undelivered);
    view->undelivered = NULL;
    *taken = true;
    return status_of(true, error);
}

static bool retain_gl(cr_gl_loader load, cr_error *error) {
    if (renderer_count == 0 && gl_is_loaded())
        return fail(error, CR_REFUSED,
                    "a process draws with one GL context, and cr_world_render has created its own");
    if (renderer_count == 0 && !gl_load(load, error)) return false;
    renderer_count++;
    return true;
}

static void release_gl(void) {
    assert(renderer_count > 0);
    renderer_count--;
    if (renderer_count > 0) return;
    programs_delete();
    gl_unload();
}

// GL keeps an error until it is read. Clears any that the caller's own drawing left, so that the
// renderer does not report it.
static void discard_callers_gl_error(void) {
    cr_error ignored;
    gl_check("the caller drew", &ignored);
}

cr_status cr_renderer_create(cr_world *world, cr_gl_loader load, cr_renderer **renderer,
                             cr_error *error) {
    if (!check_world(world, error) || !check_not_null(load, error) ||
        !check_not_null(renderer, error) || !check_has_workers(world->world, error))
        return error->status;
    *renderer = NULL;
    cr_renderer *created = allocated(calloc(1, sizeof *created), error);
    if (!created) return error->status;
    if (!retain_gl(load, error)) {
        free(created);
        return error->status;
    }
    discard_callers_gl_error();
    created->world = world;
    const fault_reporter_t reporter = {keep_first_fault, &created->damage};
    if (streaming_renderer_open(&created->streaming, world->world, reporter, error))
        *renderer = created;
    else cr_renderer_destroy(created);
    return status_of(*renderer != NULL, error);
}

void cr_renderer_destroy(cr_renderer *renderer) {
    if (!renderer || !belongs_to_this_process(renderer->streaming.world)) return;
    streaming_renderer_close(&renderer->streaming);
    release_gl();
    free(renderer);
}

static bool draw(cr_renderer *renderer, const cr_render_def *def, GLuint framebuffer,
                 cr_error *error) {
    streaming_renderer_t *streaming = &renderer->streaming;
    if (!frame_check_def(def, error)) return false;
    if (!target_check_size(def->width, def->height, error)) return false;
    if (!streaming_renderer_configure(streaming, def, error)) return false;
    if (!streaming_renderer_advance(streaming, def->eye, error)) return false;
    frame_t frame;
    streaming_renderer_prepare_frame(streaming, def, &frame);
    const simulation_t *game = renderer->world->simulation;
    if (game && !renderer_add_game(streaming->renderer, &frame, game, 1, error)) return false;
    return renderer_draw(streaming->renderer, &frame, framebuffer, error);
}

cr_status cr_renderer_draw(cr_renderer *renderer, const cr_render_def *def, uint32_t framebuffer,
                           cr_error *error) {
    if (!check_not_null(renderer, error) || !check_process(renderer->streaming.world, error) ||
        !check_not_null(def, error))
        return error->status;
    discard_callers_gl_error();
    if (!draw(renderer, def, framebuffer, error)) return error->status;
    return status_of(end_frame(renderer->streaming.world, &renderer->damage, error), error);
}

double cr_renderer_progress(const cr_renderer *renderer) {
    const view_t *view = renderer ? renderer->streaming.view : NULL;
    if (!view) return 0;
    const double meshed = view_progress(view, renderer->streaming.view_def.distance);
    return view_waiting_updates(view) > 0 ? fmin(meshed, 0.99) : meshed;
}
