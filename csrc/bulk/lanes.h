// Lanes share a long read among the workers, in bounded memory. A lane runs one job at a time and
// has memory of its own, so it can keep results or caches there without a lock. Only the job
// queue's owner calls these functions.
#pragma once

#include "os/jobs.h"

enum { LANE_LIMIT = 32 };

typedef struct lane lane_t;

typedef struct {
    job_queue_t *workers;
    size_t memory_size;
    int count;
    lane_t *items[LANE_LIMIT]; // each is NULL until it is first taken
} lanes_t;

// With no workers there is one lane.
lanes_t lanes_make(job_queue_t *workers, size_t memory_size);

// Waits until the lane is free, and returns its memory, which starts zeroed. NULL if memory ran
// out.
void *lanes_take(lanes_t *lanes, int index);

// Runs `work` on the memory of a lane that has been taken, on any thread.
void lanes_start(lanes_t *lanes, int index, void (*work)(void *memory));

// Waits for every lane, calls `end` on the memory of each that was ever taken, and frees it.
void lanes_free(lanes_t *lanes, void (*end)(void *context, void *memory), void *context);

// Work on a list, of which each job does a range.
typedef struct {
    // Optional. Runs on the calling thread, before each job.
    void (*prepare)(void *context, void *memory);
    void (*run)(const void *context, int first, int count, void *memory);
    // Runs on the calling thread after each job, in the list's order. False stops the work.
    bool (*collect)(void *context, int first, int count, void *memory, cr_error *error);
    void *context;
    int longest; // the most items in a range; 0 for a length that suits chunks
} range_work_t;

// Returns once no job is running, even after a failure.
bool lanes_run_ranges(lanes_t *lanes, int total, const range_work_t *work, cr_error *error);
