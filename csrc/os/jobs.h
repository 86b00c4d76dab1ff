// A pool of worker threads that takes the most urgent job first. One thread, the owner, submits
// jobs and collects them again; a job's inputs and results travel inside it.
#pragma once

#include "base/arena.h"
#include "base/error.h"

typedef struct job job_t;

// The first member of each kind of job.
struct job {
    void (*run)(job_t *job, arena_t *scratch); // on any thread; the scratch is reset afterwards
    void (*finish)(job_t *job);                // on the owner's, whether it ran or not
    int priority;                              // lower runs sooner
    bool has_run;
    job_t *next;
};

typedef struct job_pool job_pool_t;

// With no workers, jobs run only while the owner waits.
job_pool_t *job_pool_create(int worker_count, cr_error *error);

// Its workers run at the system's lowest priority.
job_pool_t *job_pool_create_idle(int worker_count, cr_error *error);
int job_pool_worker_count(const job_pool_t *pool);

// Lets running jobs end, and finishes every job.
void job_pool_destroy(job_pool_t *pool);

// A job that cannot be queued for want of memory is finished later without having run.
void job_pool_submit(job_pool_t *pool, job_t *job);

// How many jobs have been submitted and not yet finished.
int job_pool_pending(const job_pool_t *pool);

// Finishes the jobs that are done. Never blocks.
void job_pool_collect(job_pool_t *pool);

// Finishes at least one job, if any is pending. The owner runs one itself rather than sleep.
void job_pool_wait(job_pool_t *pool);
void job_pool_wait_all(job_pool_t *pool);

// Finishes, unrun, every job that no worker has started.
void job_pool_withdraw(job_pool_t *pool);
