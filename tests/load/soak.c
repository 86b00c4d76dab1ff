// soak FOLDER ROUNDS SECONDS: plays a new world with the game's own frames, off screen.
//
// A round has legs of so many seconds, each with a teleport, other settings, a flight, edits and a
// save. It ends at home, where the gauges are printed. At the end every edit is sought in the save.
#include <stdio.h>
#include <stdlib.h>

#include "apps/game/ui/hud.h"
#include "apps/game/worlds/autosave.h"
#include "apps/game/worlds/launch.h"
#include "base/numbers.h"
#include "content/block/state_name.h"
#include "gauges.h"
#include "os/system.h"
#include "render/offscreen/headless.h"
#include "sim/daylight.h"
#include "world/edit.h"
#include "world/pipeline.h"

enum { WIDTH = 160, HEIGHT = 90, RANGE = 4000, ALTITUDE = 120, SKY = 230, GL_NAME_LIMIT = 20000 };

#define BLOCKS_PER_SECOND 50.0

static const char *const LEGS[][3] = {
    {"preset=low", "distance=12", "far_distance=1024"},
    {"preset=medium", "distance=4", "shadow_size=512"},
    {"preset=low", "distance=8", "far_distance=0"},
};
static const char *const HOME[3] = {"preset=low", "distance=5", "far_distance=512"};

typedef struct {
    options_t options;
    int rounds;
    double leg_seconds;
    world_t *world;
    autosave_t autosave;
    runner_t runner;
    painter_t painter;
    target_t screen;
    uint64_t random;
    ARRAY_OF(block_pos_t) bricks;
} soak_t;

static cr_error error;

static settings_t settings_of(const char *const lines[3]) {
    const options_t options = {.settings = {lines[0], lines[1], lines[2]}, .setting_count = 3};
    settings_t settings = settings_default(true);
    must(options_apply_settings(&options, &settings, &error), &error);
    return settings;
}

static state_t state_named(const world_t *world, const char *name) {
    state_t state = STATE_AIR;
    must(state_parse(world->registry, text_of(name), UNKNOWN_REFUSED, &state, &error), &error);
    return state;
}

static tick_outcome_t tick(void *runner, cr_error *failure) {
    return runner_step(runner, (cr_input){0}, failure);
}

static void run_frame(soak_t *soak, double x, double z) {
    runner_t *runner = &soak->runner;
    runner_player(runner)->saved.mode = MODE_NOCLIP;
    runner_move_eye(runner, &(cr_render_def){.eye = {x, ALTITUDE, z}, .yaw = z, .pitch = 20});
    painter_begin(&soak->painter, WIDTH, HEIGHT, 1);
    must(runner_pass_time(runner, TICK_SECONDS, tick, runner, &error) &&
             runner_stream(runner, &error) &&
             runner_draw(runner, true, soak->screen.framebuffer, &error) &&
             hud_paint(&soak->painter, &(hud_t){0}, runner, &error) &&
             painter_flush(&soak->painter, false, &error),
         &error);
    glFinish();
    autosave_update(&soak->autosave, system_seconds());
}

// A brick in the sky, which nothing disturbs, and something in the land that changes its light.
static void edit(soak_t *soak, int x, int z) {
    static const char *const BLOCKS[] = {"air", "glowstone", "water", "sand", "glass"};
    world_t *world = soak->world;
    if (!simulation_can_step(&soak->runner.simulation)) return;
    const block_pos_t brick = {x, SKY + random_below(&soak->random, 16), z};
    const block_pos_t low = {x, 50 + random_below(&soak->random, 40), z};
    const char *name = BLOCKS[random_below(&soak->random, COUNT_OF(BLOCKS))];
    must(world_set_block(world, brick, state_named(world, "bricks"), &error) &&
             world_set_block(world, low, state_named(world, name), &error) &&
             (array_push(&soak->bricks, brick) || fail_no_memory(&error)),
         &error);
}

static void fly_leg(soak_t *soak, const settings_t *settings) {
    const int x = random_below(&soak->random, RANGE);
    const int z = random_below(&soak->random, RANGE);
    const int bricks_before = soak->bricks.count;
    must(runner_apply(&soak->runner, settings, &error), &error);
    const double start = system_seconds();
    for (double flown = 0; flown < soak->leg_seconds || soak->bricks.count == bricks_before;) {
        const int along = z + (int)(fmin(flown, soak->leg_seconds) * BLOCKS_PER_SECOND);
        run_frame(soak, x, along);
        edit(soak, x, along);
        flown = system_seconds() - start;
    }
    autosave_request_save(&soak->autosave);
}

static void print_gl_gauges(void) {
    int objects = 0;
    int programs = 0;
    for (GLuint name = 1; name < GL_NAME_LIMIT; name++) {
        objects += glIsBuffer(name) + glIsTexture(name) + glIsFramebuffer(name) +
                   glIsRenderbuffer(name) + glIsVertexArray(name);
        programs += glIsProgram(name);
    }
    print_gauges(objects, programs);
}

static void rest_at_home(soak_t *soak) {
    const settings_t settings = settings_of(HOME);
    must(runner_apply(&soak->runner, &settings, &error), &error);
    run_frame(soak, 0, 0);
    must(runner_settle(&soak->runner, settings.distance, &error) &&
             autosave_save(&soak->autosave, &error),
         &error);
    run_frame(soak, 0, 0);
    must(runner_settle_lod(&soak->runner, &error), &error); // which a save may outdate
    print_gl_gauges();
}

static bool play(void *context, cr_error *failure) {
    soak_t *soak = context;
    const settings_t home = settings_of(HOME);
    if (!launch_finish_for_play(&soak->options, &soak->world, failure) ||
        !painter_open(&soak->painter, failure) ||
        !target_fit(&soak->screen, WIDTH, HEIGHT, 1, failure) ||
        !runner_start(&soak->runner, soak->world, &soak->options, &home, failure))
        return false;
    autosave_start(&soak->autosave, &soak->runner.simulation);
    for (int round = 0; round < soak->rounds; round++) {
        for (int leg = 0; leg < COUNT_OF(LEGS); leg++) {
            const settings_t settings = settings_of(LEGS[leg]);
            fly_leg(soak, &settings);
        }
        rest_at_home(soak);
    }
    autosave_stop(&soak->autosave);
    runner_stop(&soak->runner);
    painter_close(&soak->painter);
    target_free(&soak->screen);
    world_destroy(soak->world);
    return true;
}

static void find_bricks(const soak_t *soak) {
    world_t *world = world_open(&soak->options.world, ACCESS_READ, false, &error);
    must(world, &error);
    for (int i = 0; i < soak->bricks.count; i++) {
        const block_pos_t at = soak->bricks.items[i];
        const chunk_pos_t chunk = chunk_at(at.x, at.z);
        must(world_require(world, &chunk, 1, STAGE_BLOCKS, &error), &error);
        const terrain_t terrain = world_terrain(world);
        must(terrain_state(&terrain, at) == state_named(world, "bricks") ||
                 fail(&error, CR_DAMAGED, "the edit at %d, %d, %d is lost", at.x, at.y, at.z),
             &error);
    }
    world_destroy(world);
}

int main(int count, char **arguments) {
    static soak_t soak = {.random = 1};
    if (count != 4) return EXIT_FAILURE;
    char *command[] = {"craton", arguments[1], "--seed=1", "--threads=3", "--size=160x90"};
    soak.rounds = (int)strtol(arguments[2], NULL, 10);
    soak.leg_seconds = strtod(arguments[3], NULL);
    system_steady_heap();
    must(options_parse(COUNT_OF(command), command, &soak.options, &error), &error);
    cr_error failure;
    must(headless_run(play, &soak, &failure), &failure);
    find_bricks(&soak);
    free(soak.bricks.items);
    return EXIT_SUCCESS;
}
