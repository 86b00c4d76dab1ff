#include "bulk/lanes.h"

#include <assert.h>
#include <stdlib.h>

#include "base/numbers.h"

enum {
    LANES_PER_THREAD = 2, // so that a thread finds another job waiting when it ends one
    SHORTEST_RANGE = 8,
    LONGEST_RANGE = 32, // long enough to pay for opening a region file
};

struct lane {
    job_t job;
    bool is_busy;
    void (*work)(void *memory); // or NULL for a range
    const range_work_t *range_work;
    int first, count; // of the range
    _Alignas(max_align_t) unsigned char memory[];
};

lanes_t lanes_make(job_queue_t *workers, size_t memory_size) {
    const int threads = job_queue_thread_limit(workers);
    const int count = threads == 0 ? 1 : min_int(LANES_PER_THREAD * (threads + 1), LANE_LIMIT);
    return (lanes_t){.workers = workers, .memory_size = memory_size, .count = count};
}

static void wait_for(const lanes_t *lanes, const lane_t *lane) {
    while (lane->is_busy) job_queue_wait(lanes->workers);
}

void *lanes_take(lanes_t *lanes, int index) {
    assert(index >= 0 && index < lanes->count);
    lane_t **lane = &lanes->items[index];
    if (!*lane) *lane = calloc(1, sizeof **lane + lanes->memory_size);
    if (!*lane) return NULL;
    wait_for(lanes, *lane);
    return (*lane)->memory;
}

static void run_job(job_t *job, arena_t *scratch) {
    (void)scratch;
    lane_t *lane = (lane_t *)job;
    if (lane->work) lane->work(lane->memory);
    else lane->range_work->run(lane->range_work->context, lane->first, lane->count, lane->memory);
}

static void finish_job(job_t *job) {
    if (!job->has_run) run_job(job, NULL);
    ((lane_t *)job)->is_busy = false;
}

void lanes_start(lanes_t *lanes, int index, void (*work)(void *memory)) {
    lane_t *lane = lanes->items[index];
    assert(!lane->is_busy);
    lane->job = (job_t){.run = run_job, .finish = finish_job};
    lane->work = work;
    lane->is_busy = true;
    job_queue_submit(lanes->workers, &lane->job);
}

static void wait_for_all(const lanes_t *lanes) {
    for (int i = 0; i < lanes->count; i++)
        if (lanes->items[i]) wait_for(lanes, lanes->items[i]);
}

void lanes_free(lanes_t *lanes, void (*end)(void *context, void *memory), void *context) {
    wait_for_all(lanes);
    for (int i = 0; i < lanes->count; i++) {
        if (lanes->items[i]) end(context, lanes->items[i]->memory);
        free(lanes->items[i]);
        lanes->items[i] = NULL;
    }
}

static bool start_range(lanes_t *lanes, int index, int first, int count, const range_work_t *work,
                        cr_error *error) {
    if (!allocated(lanes_take(lanes, index), error)) return false;
    lane_t *lane = lanes->items[index];
    if (work->prepare) work->prepare(work->context, lane->memory);
    lane->range_work = work;
    lane->first = first;
    lane->count = count;
    lanes_start(lanes, index, NULL);
    return true;
}

static bool collect_range(const lanes_t *lanes, int index, cr_error *error) {
    lane_t *lane = lanes->items[index];
    const range_work_t *work = lane->range_work;
    wait_for(lanes, lane);
    return work->collect(work->context, lane->first, lane->count, lane->memory, error);
}

// The lanes take the ranges in turn. So the lane that is next to start one always holds the oldest
// range that has not been collected.
bool lanes_run_ranges(lanes_t *lanes, int total, const range_work_t *work, cr_error *error) {
    const int longest = work->longest > 0 ? work->longest : LONGEST_RANGE;
    const int size = min_int(max_int(total / lanes->count, SHORTEST_RANGE), longest);
    const int range_count = total / size + (total % size > 0);
    bool ok = true;
    for (int range = 0; ok && range < range_count + lanes->count; range++) {
        const int index = range % lanes->count;
        if (range >= lanes->count) ok = collect_range(lanes, index, error);
        if (!ok || range >= range_count) continue;
        const int first = range * size;
        ok = start_range(lanes, index, first, min_int(size, total - first), work, error);
    }
    wait_for_all(lanes);
    return ok;
}
