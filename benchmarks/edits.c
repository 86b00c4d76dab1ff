// A block set in a player's view, until its light is mended and its new meshes can be taken.
#include "base/numbers.h"
#include "trials.h"
#include "view/view.h"
#include "world/edit.h"

enum { DISTANCE = 6, SITES = 100, EDITS_AT_A_SITE = 4, SPREAD = 96 };

typedef struct {
    world_t *world;
    view_t *view;
} scene_t;

static void take_updates(pass_t *pass, view_t *view) {
    for (view_update_t *update; (update = view_take_update(view, false));) {
        for (uint64_t todo = update->mesh.sections; pass->verifies && todo;) {
            const section_mesh_t *mesh = update->mesh.meshes[take_lowest_bit(&todo)];
            if (mesh)
                hash_result(pass, mesh->quads,
                            (size_t)section_mesh_count(mesh) * sizeof(packed_quad_t));
        }
        view_update_free(update);
    }
}

static scene_t scene_of(world_t *world) {
    cr_error error;
    view_t *view = view_open(world, (view_def_t){.distance = DISTANCE, .merges = true}, &error);
    must(view && view_settle(view, (chunk_pos_t){0, 0}, DISTANCE, &error), &error);
    take_updates(&(pass_t){0}, view);
    return (scene_t){world, view};
}

static double time_edit(pass_t *pass, const scene_t *scene, block_pos_t at, state_t state) {
    cr_error error;
    pass->seconds = 0;
    start_timing(pass);
    must(world_set_block(scene->world, at, state, &error), &error);
    stop_timing(pass);
    must_be_right(view_waiting_updates(scene->view) > 0, "an edit's meshes");
    take_updates(pass, scene->view);
    return pass->seconds;
}

// At each site the ground is dug and put back, and a torch is placed and broken. The median counts.
static void time_edits(pass_t *pass) {
    const scene_t *scene = pass->input;
    const world_t *world = scene->world;
    const state_t torch = state_named(world, "torch");
    double seconds[SITES][EDITS_AT_A_SITE];
    uint64_t random = 1;
    for (int i = 0; i < SITES; i++) {
        const int x = random_below(&random, SPREAD) - SPREAD / 2;
        const int z = random_below(&random, SPREAD) - SPREAD / 2;
        const block_column_t *column =
            world->chunks.blocks[chunk_table_find(&world->chunks, chunk_at(x, z))];
        const int y = block_column_top(column, world->registry, x, z, TRAIT_OPAQUE);
        const state_t ground = block_column_get(column, x, y - 1, z);
        const state_t cover = block_column_get(column, x, y, z);
        seconds[i][0] = time_edit(pass, scene, (block_pos_t){x, y - 1, z}, STATE_AIR);
        seconds[i][1] = time_edit(pass, scene, (block_pos_t){x, y - 1, z}, ground);
        seconds[i][2] = time_edit(pass, scene, (block_pos_t){x, y, z}, torch);
        seconds[i][3] = time_edit(pass, scene, (block_pos_t){x, y, z}, cover);
    }
    sort_numbers((double *)seconds, SITES * EDITS_AT_A_SITE);
    pass->seconds = seconds[SITES / 2][0];
}

// One block of the roof is removed and put back. The slower counts.
static void time_skylight(pass_t *pass) {
    const scene_t *scene = pass->input;
    const block_pos_t at = {0, PIT_ROOF, 0};
    const double opening = time_edit(pass, scene, at, STATE_AIR);
    const double closing = time_edit(pass, scene, at, state_named(scene->world, "stone"));
    pass->seconds = fmax(opening, closing);
}

void add_edit_trials(void) {
    static scene_t land;
    static scene_t pit;
    if (is_wanted("edit")) land = scene_of(create_world("default", 1));
    if (is_wanted("pit.edit")) pit = scene_of(subject_roofed_pit()->world);
    add_trial("edit", (trial_def_t){time_edits, &land, 1, .has_kernels = true});
    add_trial("pit.edit", (trial_def_t){time_skylight, &pit, 1, .has_kernels = true});
}
