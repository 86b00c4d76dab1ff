// How long a new world with the built-in pack takes to be ready, by the clock.
#include "gen/survey.h"
#include "trials.h"

// As the first of its process, which has to load the content.
static void time_creation(pass_t *pass) {
    cr_error error;
    content_clear_cache();
    start_timing(pass);
    world_t *world = create_world("default", 0);
    must(!pass->input || world_bake_models(world, &error), &error);
    stop_timing(pass);
    world_destroy(world);
}

static void time_survey(pass_t *pass) {
    enum { SIDE = 1024, STRIDE = 4 };
    static int32_t heights[SIDE * SIDE];
    static uint8_t biomes[SIDE * SIDE];
    static float climate[4][SIDE * SIDE];
    const cr_survey survey = {{0, 0},     {SIDE, SIDE}, STRIDE,     heights,   biomes,
                              climate[0], climate[1],   climate[2], climate[3]};
    world_t *world = create_world("default", 0);
    cr_error error;
    start_timing(pass);
    must(survey_terrain(world->generator, &survey, &error), &error);
    stop_timing(pass);
    world_destroy(world);
}

void add_start_up_trials(void) {
    static bool bakes = true;
    add_trial("start.create", (trial_def_t){time_creation, NULL, 1, .by_the_clock = true});
    add_trial("start.bake", (trial_def_t){time_creation, &bakes, 1, .by_the_clock = true});
    add_trial("start.survey", (trial_def_t){time_survey, NULL, 1, .by_the_clock = true});
}
