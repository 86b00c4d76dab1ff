// The scheduler: the process's threads, which all worlds share.
//
// Each user of the threads has a job queue. One thread, the queue's owner, submits jobs and
// collects them again; a job's inputs and results travel inside it. The threads take turns among
// the queues that have work, and take a queue's most urgent job first.
#pragma once

#include "base/arena.h"
#include "base/error.h"

enum { THREAD_LIMIT = 256 };

// The number of threads that a user asked for, where 0 means one for each core.
int thread_count_for(int requested);

typedef struct job job_t;

// The first member of each kind of job.
struct job {
    void (*run)(job_t *job, arena_t *scratch); // on any thread; the scratch is reset afterwards
    void (*finish)(job_t *job);                // on the owner's, whether it ran or not
    int priority;                              // lower runs sooner
    bool has_run;
    job_t *next;
};

// Each kind of work has threads of its own, so that no kind is ever stuck behind another.
typedef enum {
    THREADS_WORKER,
    THREADS_WRITER,     // waits for the disk; it starts with the first job
    THREADS_BACKGROUND, // run at the system's lowest priority
    THREAD_KINDS,
} thread_kind_t;

typedef struct job_queue job_queue_t;

// At most `thread_limit` threads, besides the owner, run the queue's jobs at once. With 0, they run
// only while the owner waits. The process has as many threads of a kind as its largest queue may
// use, until the last queue of that kind is destroyed.
job_queue_t *job_queue_create(thread_kind_t kind, int thread_limit, cr_error *error);
int job_queue_thread_limit(const job_queue_t *queue);

// Lets running jobs end, and finishes every job.
void job_queue_destroy(job_queue_t *queue);

// A job that cannot be queued, for want of memory or a thread, is finished later without having
// run.
void job_queue_submit(job_queue_t *queue, job_t *job);

// How many jobs have been submitted and not yet finished.
int job_queue_pending(const job_queue_t *queue);

// Finishes the jobs that are done. Never blocks.
void job_queue_collect(job_queue_t *queue);

// Finishes at least one job, if any is pending. The owner runs one itself rather than sleep.
void job_queue_wait(job_queue_t *queue);
void job_queue_wait_all(job_queue_t *queue);

// Finishes, unrun, every job that no thread has started.
void job_queue_withdraw(job_queue_t *queue);
