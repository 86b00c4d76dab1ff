// The job system at work, by the clock: filling a view, and generating on more and more threads.
#include <stdlib.h>

#include "base/numbers.h"
#include "os/system.h"
#include "trials.h"
#include "view/view.h"
#include "world/pipeline.h"

enum { GENERATED_SIDE = 40, GENERATED_CHUNKS = GENERATED_SIDE * GENERATED_SIDE, SLOW_ROUNDS = 5 };

// Each mesh is let go once it is taken, as the renderer does.
static void take_updates(pass_t *pass, view_t *view) {
    for (view_update_t *update; (update = view_take_update(view, false));) {
        for (uint64_t todo = update->mesh.sections; todo;)
            pass->hash += (uint64_t)section_mesh_count(update->mesh.meshes[take_lowest_bit(&todo)]);
        view_update_free(update);
    }
}

static void time_view(pass_t *pass) {
    enum { RINGS_AT_ONCE = 8 };
    const int distance = *(const int *)pass->input;
    world_t *world = create_world("default", 0);
    cr_error error;
    const view_def_t def = {.distance = distance, .merges = true};
    view_t *view = view_open(world, def, &error);
    const ticket_def_t exploring = {.radius = distance, .stage = STAGE_LIT, .explores = true};
    ticket_t *ticket = ticket_add(world, exploring, (chunk_pos_t){0, 0}, &error);
    must(view && ticket, &error);
    start_timing(pass);
    for (int radius = RINGS_AT_ONCE; radius <= distance; radius += RINGS_AT_ONCE) {
        must(view_settle(view, (chunk_pos_t){0, 0}, radius, &error), &error);
        take_updates(pass, view);
    }
    must(ticket_wait(ticket, &error), &error);
    stop_timing(pass);
    must_be_right(view_progress(view, distance) == 1, "a view");
    ticket_remove(ticket);
    view_close(view);
    world_destroy(world);
}

static void time_threads(pass_t *pass) {
    world_t *world = create_world("default", *(const int *)pass->input);
    chunk_pos_t chunks[GENERATED_CHUNKS];
    for (int i = 0; i < GENERATED_CHUNKS; i++)
        chunks[i] = (chunk_pos_t){i % GENERATED_SIDE, i / GENERATED_SIDE};
    cr_error error;
    start_timing(pass);
    must(world_require(world, chunks, GENERATED_CHUNKS, STAGE_BLOCKS, &error), &error);
    stop_timing(pass);
    world_destroy(world);
}

void add_streaming_trials(void) {
    static int distances[] = {8, 16, 32, 64};
    static int threads[] = {1, 2, 4, 8, 16, 32};
    for (int i = 0; i < COUNT_OF(distances); i++)
        add_trial(path_format("view.%d", distances[i]).text,
                  (trial_def_t){time_view, &distances[i], 1, .by_the_clock = true,
                                .has_kernels = i == 0, .rounds = i == 3 ? 2 : SLOW_ROUNDS});
    for (int i = 0; i < COUNT_OF(threads) && threads[i] <= system_core_count(); i++)
        add_trial(path_format("threads.%d", threads[i]).text,
                  (trial_def_t){time_threads, &threads[i], GENERATED_CHUNKS, .by_the_clock = true});
}
