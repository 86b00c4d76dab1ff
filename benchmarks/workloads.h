// What is timed: the functions that the game's own jobs call, over whole worlds.
#pragma once

#include "harness.h"
#include "stream/world.h"

enum {
    NOISE_SIDE = 64,
    NOISE_GRIDS = 2,
    NOISE_POINTS = NOISE_GRIDS * NOISE_SIDE * NOISE_SIDE * NOISE_SIDE
};

// A world whose chunks, and their neighbours, are resident and lit.
typedef struct {
    world_t *world;
    chunk_list_t chunks;
    arena_t scratch;
    int64_t quad_count; // of the last meshing
} subject_t;

void subject_open(subject_t *subject, const char *folder);
void subject_generate(subject_t *subject);

work_t time_noise; // takes no input
work_t time_generation, time_masks, time_light, time_meshing;

// MC-CPP's times are known as multiples of this: zlib at level 6 over a world's inflated chunk
// files.
typedef ARRAY_OF(buffer_t) yardstick_t;

void yardstick_load(yardstick_t *files, const char *folder);
work_t time_yardstick;
