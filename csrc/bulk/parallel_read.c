#include "bulk/parallel_read.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/shared.h"

enum {
    GROUP_SIZE = 8,
    LANE_LIMIT = 32,
    LANES_PER_THREAD = 2,      // so that a thread finds another group waiting when it ends one
    CHUNKS_READ_BY_OWNER = 32, // fewer than this are not worth waking the workers for
};

// The job holds references to its group's columns, since the cache may drop them meanwhile.
typedef struct {
    job_t job;
    const parallel_read_t *read;
    bool is_busy;
    int count;
    read_chunk_t chunks[GROUP_SIZE];
    _Alignas(max_align_t) unsigned char memory[];
} lane_t;

typedef struct {
    const parallel_read_t *read;
    lane_t *lanes[LANE_LIMIT]; // each is NULL until it is first needed
    int lane_count;
    int current; // the lane whose group is being filled
    int64_t visited;
} dealer_t;

static void run_group(job_t *job, arena_t *scratch) {
    (void)scratch;
    lane_t *lane = (lane_t *)job;
    for (int i = 0; i < lane->count; i++)
        lane->read->read(&lane->chunks[i], lane->read->context, lane->memory);
}

static void finish_group(job_t *job) {
    lane_t *lane = (lane_t *)job;
    if (!job->has_run) run_group(job, NULL);
    for (int i = 0; i < lane->count; i++) {
        block_column_release(lane->chunks[i].blocks);
        light_column_release(lane->chunks[i].light);
    }
    lane->count = 0;
    lane->is_busy = false;
}

static void submit_group(world_t *world, lane_t *lane) {
    assert(!lane->is_busy);
    lane->job = (job_t){.run = run_group, .finish = finish_group};
    lane->is_busy = true;
    job_queue_submit(world->workers, &lane->job);
}

// Waits until the current lane is free. NULL if memory ran out.
static lane_t *take_lane(world_t *world, dealer_t *dealer) {
    lane_t **lane = &dealer->lanes[dealer->current];
    if (!*lane) *lane = calloc(1, sizeof **lane + dealer->read->lane_size);
    if (!*lane) return NULL;
    while ((*lane)->is_busy) job_queue_wait(world->workers);
    (*lane)->read = dealer->read;
    return *lane;
}

static void restart_if_full(lane_t *lane) {
    const parallel_read_t *read = lane->read;
    if (!read->is_full || !read->is_full(lane->memory)) return;
    read->end_lane(read->context, lane->memory);
    memset(lane->memory, 0, read->lane_size);
}

static bool deal_chunk(world_t *world, int slot, void *context, cr_error *error) {
    dealer_t *dealer = context;
    const parallel_read_t *read = dealer->read;
    const read_chunk_t chunk = {
        .position = world->chunks.position[slot],
        .blocks = world->chunks.blocks[slot],
        .light = read->stage == STAGE_BLOCKS ? NULL : world->chunks.light[slot],
        .is_listed = world->chunks.flags[slot] & CHUNK_LISTED,
    };
    // Only now, since the jobs that finish during a wait can move chunks to other slots.
    lane_t *lane = allocated(take_lane(world, dealer), error);
    if (!lane) return false;
    dealer->visited++;
    if (dealer->lane_count == 1 || dealer->visited <= CHUNKS_READ_BY_OWNER) {
        read->read(&chunk, read->context, lane->memory);
        return true;
    }
    restart_if_full(lane);
    shared_retain(chunk.blocks);
    shared_retain(chunk.light);
    lane->chunks[lane->count++] = chunk;
    if (lane->count < GROUP_SIZE) return true;
    submit_group(world, lane);
    dealer->current = (dealer->current + 1) % dealer->lane_count;
    return true;
}

// Reads the last group, which may not be full, and waits for all the others.
static void finish_lanes(world_t *world, const dealer_t *dealer) {
    for (int i = 0; i < dealer->lane_count; i++) {
        lane_t *lane = dealer->lanes[i];
        if (lane && !lane->is_busy && lane->count > 0) submit_group(world, lane);
    }
    for (int i = 0; i < dealer->lane_count; i++)
        while (dealer->lanes[i] && dealer->lanes[i]->is_busy) job_queue_wait(world->workers);
}

bool world_read_in_parallel(world_t *world, const cr_cells *cells, const parallel_read_t *read,
                            cr_error *error) {
    const int workers = job_queue_thread_limit(world->workers);
    dealer_t dealer = {
        .read = read,
        .lane_count = workers == 0 ? 1 : min_int(LANES_PER_THREAD * (workers + 1), LANE_LIMIT),
    };
    const bool ok =
        world_visit_cells(world, cells, scanning(world, read->stage, deal_chunk, &dealer), error);
    finish_lanes(world, &dealer);
    for (int i = 0; i < dealer.lane_count && dealer.lanes[i]; i++) {
        read->end_lane(read->context, dealer.lanes[i]->memory);
        free(dealer.lanes[i]);
    }
    return ok;
}
