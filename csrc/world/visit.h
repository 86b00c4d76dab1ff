// Visits any number of chunks in bounded memory, in batches: the cache is trimmed, and a batch is
// loaded and visited.
#pragma once

#include "world/pipeline.h"

enum { VISIT_BATCH = 256 }; // work on more chunks than this reports its progress

// The slot's blocks are NULL where a read-only world has no chunk.
typedef bool visitor_t(world_t *world, int slot, void *context, cr_error *error);

// Deals with any of a batch's chunks that it can without loading them, and removes those from it.
typedef bool bypass_t(world_t *world, chunk_pos_t *chunks, int *count, void *context,
                      cr_error *error);

typedef struct {
    stage_t stage;
    bool skips_damage;  // a damaged chunk is visited as one with no blocks, instead of failing
    visitor_t *visitor; // optional
    void *context;
    bypass_t *bypass; // optional
    void *bypass_context;
} visit_t;

// A visit for reading, which skips damage if the world was opened to skip it.
static inline visit_t scanning(const world_t *world, stage_t stage, visitor_t *visitor,
                               void *context) {
    return (visit_t){stage, world->skips_damage, visitor, .context = context};
}

// Calls world_touch on each chunk.
bool world_visit(world_t *world, const chunk_pos_t *chunks, int count, visit_t visit,
                 cr_error *error);

// The same without progress reports, for a caller that makes its own.
bool world_visit_quietly(world_t *world, const chunk_pos_t *chunks, int count, visit_t visit,
                         cr_error *error);
