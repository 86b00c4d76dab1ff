#include "start_up.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/system.h"
#include "gen/survey.h"
#include "harness.h"
#include "stream/world.h"

static int compare_seconds(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// The first round is what a new process pays, before its heap has grown.
static void print_rounds(const char *name, double seconds[ROUNDS]) {
    const double first = seconds[0];
    qsort(seconds, ROUNDS, sizeof *seconds, compare_seconds);
    printf("%-32s %9.1f %8.1f %10.1f\n", name, seconds[0] * 1e3, seconds[ROUNDS / 2] * 1e3,
           first * 1e3);
}

static double time_survey(const world_t *world) {
    enum { SIDE = 1024, STRIDE = 4 };
    static int32_t heights[SIDE * SIDE];
    static uint8_t biomes[SIDE * SIDE];
    static float climate[4][SIDE * SIDE];
    const cr_survey survey = {{0, 0},     {SIDE, SIDE}, STRIDE,     heights,   biomes,
                              climate[0], climate[1],   climate[2], climate[3]};
    cr_error error;
    const double start = system_seconds();
    must(survey_land(world->generator, &survey, &error), &error);
    return system_seconds() - start;
}

void time_start_up(void) {
    double surveyed[ROUNDS];
    double plain[ROUNDS];
    double baked[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        const cr_world_def def = cr_default_world_def();
        cr_error error;
        const double start = system_seconds();
        world_t *world = world_create(&def, &error);
        must(world, &error);
        plain[round] = system_seconds() - start;
        must(world_bake_models(world, &error), &error);
        baked[round] = system_seconds() - start;
        surveyed[round] = time_survey(world);
        world_destroy(world);
    }
    printf("%-32s %9s %8s %10s\n", "Milliseconds by the clock", "best", "median", "first");
    print_rounds("create a world", plain);
    print_rounds("create it and bake every model", baked);
    print_rounds("survey 4,096 x 4,096, stride 4", surveyed);
    puts("");
}
