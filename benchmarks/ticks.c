// A whole tick of a survival game, as the window runs it, beside a large farm. Every chunk within
// the simulation distance has been built on, so all of them get random ticks.
#include <stdlib.h>

#include "base/numbers.h"
#include "os/system.h"
#include "sim/simulation.h"
#include "trials.h"
#include "view/view.h"
#include "world/edit.h"

enum { DISTANCE = 8, FARM_SIDE = 108, FARM_Y = 96, CLEARED = 24, TICKS = 1200 };
enum { WARM_UP_TICKS = 600, CROPS_AT_LEAST = 10000 };

typedef struct {
    world_t *world;
    simulation_t simulation;
    view_t *view;
    ARRAY_OF(cell_change_t) seedlings;
    double seconds[TICKS];
} farm_t;

static void set_blocks(world_t *world, cell_change_t *changes, int count) {
    cr_error error;
    must(world_set_blocks(world, changes, count, REMESH_NOW, &error), &error);
}

// Plots of 9 x 9 with water in the middle, in rows of three crops.
static void lay_out(farm_t *farm) {
    world_t *world = farm->world;
    const state_t crops[] = {state_named(world, "wheat"), state_named(world, "carrots"),
                             state_named(world, "potatoes")};
    const state_t farmland = state_named(world, "farmland[moisture=7]");
    const state_t water = state_named(world, "oak_slab[waterlogged=true]");
    ARRAY_OF(cell_change_t) ground = {0};
    for (int i = 0; i < FARM_SIDE * FARM_SIDE; i++) {
        const int x = i % FARM_SIDE - FARM_SIDE / 2;
        const int z = i / FARM_SIDE - FARM_SIDE / 2;
        const bool is_water = i % FARM_SIDE % 9 == 4 && i / FARM_SIDE % 9 == 4;
        const cell_change_t soil = {{x, FARM_Y, z}, is_water ? water : farmland};
        const cell_change_t crop = {{x, FARM_Y + 1, z}, crops[i % COUNT_OF(crops)]};
        must_have_memory(array_push(&ground, soil));
        for (int y = FARM_Y + 1; y <= FARM_Y + CLEARED; y++)
            must_have_memory(array_push(&ground, (cell_change_t){{x, y, z}, STATE_AIR}));
        if (!is_water) must_have_memory(array_push(&farm->seedlings, crop));
    }
    set_blocks(world, ground.items, ground.count);
    free(ground.items);
    for (int z = -DISTANCE; z <= DISTANCE; z++)
        for (int x = -DISTANCE; x <= DISTANCE; x++)
            set_blocks(world, &(cell_change_t){{x * SECTION_SIZE, 1, z * SECTION_SIZE}, farmland},
                       1);
}

static void take_updates(view_t *view) {
    for (view_update_t *update; (update = view_take_update(view, false));) view_update_free(update);
}

static void step(farm_t *farm) {
    cr_error error;
    simulation_t *simulation = &farm->simulation;
    simulation->events.count = 0;
    simulation_stream(simulation);
    must_be_right(simulation_can_step(simulation), "a tick that need not wait");
    must(simulation_step(simulation, &(cr_input){0}, &error), &error);
    view_advance(farm->view, (chunk_pos_t){0, 0});
    take_updates(farm->view);
}

static farm_t *create_farm(void) {
    farm_t *farm = calloc(1, sizeof *farm);
    must_have_memory(farm);
    cr_error error;
    farm->world = create_world("default", 0);
    cr_rules *rules = &farm->world->save->level.rules;
    *rules = cr_default_rules(CR_SURVIVAL);
    rules->simulation_distance = DISTANCE;
    simulation_t *simulation = &farm->simulation;
    must(
        simulation_start(simulation, farm->world, (simulation_def_t){.distance = DISTANCE}, &error),
        &error);
    double *position = simulation_first_player(simulation)->saved.position;
    position[AXIS_X] = position[AXIS_Z] = 0.5;
    position[AXIS_Y] = FARM_Y + 1;
    must(simulation_settle(simulation, &error), &error);
    lay_out(farm);
    farm->view = view_open(farm->world, (view_def_t){.distance = DISTANCE, .merges = true}, &error);
    must(farm->view, &error);
    must_be_right(farm->seedlings.count >= CROPS_AT_LEAST, "the farm's size");
    for (int i = 0; i < WARM_UP_TICKS; i++) step(farm);
    return farm;
}

static int count_grown(const farm_t *farm) {
    const terrain_t terrain = world_terrain(farm->world);
    int count = 0;
    for (int i = 0; i < farm->seedlings.count; i++) {
        const cell_change_t seedling = farm->seedlings.items[i];
        count += terrain_state(&terrain, seedling.at) > seedling.state;
    }
    return count;
}

// The crops are planted afresh, so that all of them can grow. Between ticks, untimed, the workers
// finish their meshes, as they would in the rest of a frame.
static void run_ticks(farm_t *farm) {
    cr_error error;
    set_blocks(farm->world, farm->seedlings.items, farm->seedlings.count);
    must(view_settle(farm->view, (chunk_pos_t){0, 0}, DISTANCE, &error), &error);
    take_updates(farm->view);
    for (int i = 0; i < TICKS; i++) {
        const double start = system_thread_seconds();
        step(farm);
        farm->seconds[i] = system_thread_seconds() - start;
        job_queue_wait_all(farm->world->workers);
    }
    must_be_right(count_grown(farm) > farm->seedlings.count / 20, "the farm's growth");
}

static void time_mean(pass_t *pass) {
    farm_t *farm = pass->input;
    run_ticks(farm);
    for (int i = 0; i < TICKS; i++) pass->seconds += farm->seconds[i];
}

static void time_99th_percentile(pass_t *pass) {
    farm_t *farm = pass->input;
    run_ticks(farm);
    sort_numbers(farm->seconds, TICKS);
    pass->seconds = farm->seconds[TICKS * 99 / 100];
}

void add_tick_trials(void) {
    enum { ROUNDS = 5 };
    if (!is_wanted("tick.mean") && !is_wanted("tick.p99")) return;
    farm_t *farm = create_farm();
    add_trial("tick.mean", (trial_def_t){time_mean, farm, TICKS, .rounds = ROUNDS});
    add_trial("tick.p99", (trial_def_t){time_99th_percentile, farm, 1, .rounds = ROUNDS});
}
