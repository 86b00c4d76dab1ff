// The worlds that trials work on.
#pragma once

#include "harness.h"
#include "world/world.h"

// Its chunks, and their neighbours, are resident and lit.
typedef struct {
    world_t *world;
    chunk_list_t chunks;
    arena_t scratch;
} subject_t;

// Read-only, with one thread.
world_t *open_world(const char *folder);
world_t *create_world(const char *generator, int threads);

subject_t *subject_stored(const char *folder);
subject_t *subject_cubes(const char *folder); // with all that is not an opaque cube removed
subject_t *subject_generated(void);

// The worst terrain, each 128 blocks high.
subject_t *subject_checkerboard(void);
subject_t *subject_torch_hall(void);
subject_t *subject_roofed_pit(void);

enum { WORST_HEIGHT = 128, PIT_ROOF = WORST_HEIGHT - 1 };

static inline neighbourhood_t subject_around(const subject_t *subject, int index) {
    return chunk_table_around(&subject->world->chunks, subject->world->registry,
                              subject->chunks.items[index]);
}

state_t state_named(const world_t *world, const char *name);
