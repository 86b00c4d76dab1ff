#include "bulk/parallel_read.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/shared.h"
#include "storage/region/region_scan.h"

enum {
    GROUP_SIZE = 8,
    LANE_LIMIT = 32,
    LANES_PER_THREAD = 2,      // so that a thread finds another group waiting when it ends one
    CHUNKS_READ_BY_OWNER = 32, // fewer than this are not worth waking the workers for
    SCAN_GROUP_LIMIT = 32,     // a group costs the opening of a file
    SCANNED_LIMIT = 1024,
};

// A lane's part of a batch that is being scanned.
typedef struct {
    const world_t *world;
    bool only_existing;
    const chunk_pos_t *chunks;
    bool *is_done; // for each of them
    int count;
    bool has_failed; // memory ran out
} scan_group_t;

// The job holds references to its group's columns, since the cache may drop them meanwhile.
typedef struct {
    job_t job;
    const parallel_read_t *read;
    bool is_busy;
    int count;
    read_chunk_t chunks[GROUP_SIZE];
    scan_group_t scan;
    _Alignas(max_align_t) unsigned char memory[];
} lane_t;

typedef struct {
    const parallel_read_t *read;
    bool only_existing;
    bool has_scanned;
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

// Waits until the lane is free. NULL if memory ran out.
static lane_t *take_lane(world_t *world, dealer_t *dealer, int index) {
    lane_t **lane = &dealer->lanes[index];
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
    lane_t *lane = allocated(take_lane(world, dealer, dealer->current), error);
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

static void wait_for_lanes(world_t *world, const dealer_t *dealer) {
    for (int i = 0; i < dealer->lane_count; i++)
        while (dealer->lanes[i] && dealer->lanes[i]->is_busy) job_queue_wait(world->workers);
}

static void run_scan(job_t *job, arena_t *scratch) {
    (void)scratch;
    lane_t *lane = (lane_t *)job;
    scan_group_t *group = &lane->scan;
    const world_t *world = group->world;
    // The generator or the base may supply a chunk that is missing or unfinished.
    const bool has_other_source = world->generator || world->store->base;
    region_scan_t scan;
    region_scan_begin(&scan, world->store);
    for (int i = 0; i < group->count; i++) {
        if (!region_scan_read(&scan, group->chunks[i])) continue;
        if (!scan.blocks && has_other_source) continue;
        group->is_done[i] = true;
        if (!scan.blocks && group->only_existing) continue;
        const read_chunk_t chunk = {.position = group->chunks[i],
                                    .blocks = scan.blocks,
                                    .is_listed = scan.blocks != NULL,
                                    .packed = scan.blocks ? &scan.packed : NULL};
        lane->read->read(&chunk, lane->read->context, lane->memory);
        if (chunk.packed && chunk.packed->has_failed) group->has_failed = true;
    }
    region_scan_end(&scan);
}

// If it has not run, its chunks are loaded as usual.
static void finish_scan(job_t *job) { ((lane_t *)job)->is_busy = false; }

// Only the store may have the chunk. One that is read twice in a short time is worth caching.
static bool is_worth_scanning(const world_t *world, chunk_pos_t chunk) {
    return chunk_is_in_world(chunk) && chunk_table_find(&world->chunks, chunk) == NO_SLOT &&
           !spill_find_evicted(&world->spill, chunk) &&
           map_get(&world->dropped, chunk_key(chunk)) == MAP_ABSENT &&
           map_get(&world->scanned, chunk_key(chunk)) == MAP_ABSENT;
}

// If memory runs out, the chunk is merely scanned again.
static void note_scanned(world_t *world, chunk_pos_t chunk) {
    if (world->scanned.count == SCANNED_LIMIT) map_free(&world->scanned);
    map_put(&world->scanned, chunk_key(chunk), 0);
}

// Shares the chunks among the lanes, and waits for them. False if memory ran out.
static bool scan_on_lanes(world_t *world, dealer_t *dealer, scan_group_t all) {
    const int size = clamp_int(all.count / dealer->lane_count, GROUP_SIZE, SCAN_GROUP_LIMIT);
    bool ok = true;
    for (int first = 0; ok && first < all.count; first += size) {
        lane_t *lane = take_lane(world, dealer, first / size % dealer->lane_count);
        ok = lane && !lane->scan.has_failed;
        if (!ok) break;
        restart_if_full(lane);
        lane->scan = all;
        lane->scan.chunks += first;
        lane->scan.is_done += first;
        lane->scan.count = min_int(size, all.count - first);
        lane->job = (job_t){.run = run_scan, .finish = finish_scan};
        lane->is_busy = true;
        job_queue_submit(world->workers, &lane->job);
    }
    wait_for_lanes(world, dealer);
    for (int i = 0; i < dealer->lane_count && dealer->lanes[i]; i++)
        if (dealer->lanes[i]->scan.has_failed) ok = false;
    return ok;
}

static bool scan_batch(world_t *world, chunk_pos_t *chunks, int *count, void *context,
                       cr_error *error) {
    dealer_t *dealer = context;
    if (!dealer->has_scanned && *count <= CHUNKS_READ_BY_OWNER) return true;
    dealer->has_scanned = true;
    chunk_pos_t chosen[VISIT_BATCH];
    bool is_done[VISIT_BATCH] = {false};
    scan_group_t all = {world, dealer->only_existing, chosen, .is_done = is_done};
    for (int i = 0; i < *count; i++)
        if (is_worth_scanning(world, chunks[i])) chosen[all.count++] = chunks[i];
    if (all.count == 0) return true;
    if (!scan_on_lanes(world, dealer, all)) return fail_no_memory(error);
    int kept = 0;
    for (int i = 0, next = 0; i < *count; i++) {
        const bool was_chosen = next < all.count && chunk_equals(chunks[i], chosen[next]);
        if (was_chosen && is_done[next]) note_scanned(world, chunks[i]);
        else chunks[kept++] = chunks[i];
        next += was_chosen;
    }
    *count = kept;
    return true;
}

// Reads the last group, which may not be full, and waits for all the others.
static void finish_lanes(world_t *world, const dealer_t *dealer) {
    for (int i = 0; i < dealer->lane_count; i++) {
        lane_t *lane = dealer->lanes[i];
        if (lane && !lane->is_busy && lane->count > 0) submit_group(world, lane);
    }
    wait_for_lanes(world, dealer);
}

bool world_read_in_parallel(world_t *world, const cr_cells *cells, const parallel_read_t *read,
                            cr_error *error) {
    const int workers = job_queue_thread_limit(world->workers);
    dealer_t dealer = {
        .read = read,
        .only_existing = cells->only_existing,
        .lane_count = workers == 0 ? 1 : min_int(LANES_PER_THREAD * (workers + 1), LANE_LIMIT),
    };
    visit_t visit = scanning(world, read->stage, deal_chunk, &dealer);
    if (read->may_scan && world->store && store_has_regions(world->store)) {
        assert(read->stage == STAGE_BLOCKS);
        visit.bypass = scan_batch;
        visit.bypass_context = &dealer;
    }
    const bool ok = world_visit_cells(world, cells, visit, error);
    finish_lanes(world, &dealer);
    for (int i = 0; i < dealer.lane_count && dealer.lanes[i]; i++) {
        read->end_lane(read->context, dealer.lanes[i]->memory);
        free(dealer.lanes[i]);
    }
    return ok;
}
