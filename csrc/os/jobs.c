#include "os/jobs.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "os/system.h"

struct job_pool {
    pthread_mutex_t mutex;
    pthread_cond_t job_queued;
    pthread_cond_t job_done;
    ARRAY_OF(job_t *) queue; // a binary heap on priority
    job_t *done;             // newest first
    bool stopping;
    bool is_idle;

    // The owner alone uses these.
    int pending;
    arena_t owner_scratch;
    int worker_count;
    pthread_t workers[];
};

static void sift_up(job_t **heap, int index) {
    job_t *job = heap[index];
    for (; index > 0 && heap[(index - 1) / 2]->priority > job->priority; index = (index - 1) / 2)
        heap[index] = heap[(index - 1) / 2];
    heap[index] = job;
}

static job_t *take_most_urgent(job_pool_t *pool) {
    job_t **heap = pool->queue.items;
    job_t *first = heap[0];
    const int count = --pool->queue.count;
    job_t *last = heap[count];
    int index = 0;
    for (int child = 1; child < count; child = index * 2 + 1) {
        if (child + 1 < count && heap[child + 1]->priority < heap[child]->priority) child++;
        if (heap[child]->priority >= last->priority) break;
        heap[index] = heap[child];
        index = child;
    }
    heap[index] = last;
    return first;
}

static void mark_done(job_pool_t *pool, job_t *job) {
    job->next = pool->done;
    pool->done = job;
}

// Called with the mutex held, which it gives up while the job runs.
static void run_one(job_pool_t *pool, arena_t *scratch) {
    job_t *job = take_most_urgent(pool);
    pthread_mutex_unlock(&pool->mutex);
    job->run(job, scratch);
    job->has_run = true;
    arena_reset(scratch);
    pthread_mutex_lock(&pool->mutex);
    mark_done(pool, job);
    pthread_cond_signal(&pool->job_done);
}

static void *work(void *argument) {
    job_pool_t *pool = argument;
    arena_t scratch = {0};
    if (pool->is_idle) system_make_thread_idle();
    pthread_mutex_lock(&pool->mutex);
    while (!pool->stopping) {
        if (pool->queue.count > 0) run_one(pool, &scratch);
        else pthread_cond_wait(&pool->job_queued, &pool->mutex);
    }
    pthread_mutex_unlock(&pool->mutex);
    arena_free(&scratch);
    return NULL;
}

static job_pool_t *create(int worker_count, bool is_idle, cr_error *error) {
    const size_t size = sizeof(job_pool_t) + (size_t)worker_count * sizeof(pthread_t);
    job_pool_t *pool = allocated(calloc(1, size), error);
    if (!pool) return NULL;
    pool->is_idle = is_idle;
    pthread_mutex_init(&pool->mutex, NULL);
    pthread_cond_init(&pool->job_queued, NULL);
    pthread_cond_init(&pool->job_done, NULL);
    for (; pool->worker_count < worker_count; pool->worker_count++) {
        const int code = pthread_create(&pool->workers[pool->worker_count], NULL, work, pool);
        if (code == 0) continue;
        error_set(error, CR_NO_MEMORY, "cannot start a worker thread: %s", strerror(code));
        job_pool_destroy(pool);
        return NULL;
    }
    return pool;
}

job_pool_t *job_pool_create(int worker_count, cr_error *error) {
    return create(worker_count, false, error);
}

job_pool_t *job_pool_create_idle(int worker_count, cr_error *error) {
    return create(worker_count, true, error);
}

int job_pool_worker_count(const job_pool_t *pool) { return pool->worker_count; }

void job_pool_destroy(job_pool_t *pool) {
    if (!pool) return;
    pthread_mutex_lock(&pool->mutex);
    pool->stopping = true;
    pthread_cond_broadcast(&pool->job_queued);
    pthread_mutex_unlock(&pool->mutex);
    for (int i = 0; i < pool->worker_count; i++) pthread_join(pool->workers[i], NULL);
    job_pool_withdraw(pool);
    pthread_cond_destroy(&pool->job_done);
    pthread_cond_destroy(&pool->job_queued);
    pthread_mutex_destroy(&pool->mutex);
    arena_free(&pool->owner_scratch);
    free(pool->queue.items);
    free(pool);
}

void job_pool_submit(job_pool_t *pool, job_t *job) {
    pool->pending++;
    pthread_mutex_lock(&pool->mutex);
    if (array_push(&pool->queue, job)) sift_up(pool->queue.items, pool->queue.count - 1);
    else mark_done(pool, job);
    pthread_mutex_unlock(&pool->mutex);
    pthread_cond_signal(&pool->job_queued);
}

int job_pool_pending(const job_pool_t *pool) { return pool->pending; }

static job_t *reversed(job_t *list) {
    job_t *result = NULL;
    while (list) {
        job_t *next = list->next;
        list->next = result;
        result = list;
        list = next;
    }
    return result;
}

static void unlock_and_finish(job_pool_t *pool) {
    job_t *done = pool->done;
    pool->done = NULL;
    pthread_mutex_unlock(&pool->mutex);
    for (job_t *job = reversed(done), *next = NULL; job; job = next) {
        next = job->next;
        pool->pending--;
        job->finish(job);
    }
}

void job_pool_collect(job_pool_t *pool) {
    pthread_mutex_lock(&pool->mutex);
    unlock_and_finish(pool);
}

void job_pool_wait(job_pool_t *pool) {
    pthread_mutex_lock(&pool->mutex);
    if (pool->queue.count > 0) run_one(pool, &pool->owner_scratch);
    while (pool->pending > 0 && !pool->done) pthread_cond_wait(&pool->job_done, &pool->mutex);
    unlock_and_finish(pool);
}

void job_pool_wait_all(job_pool_t *pool) {
    while (pool->pending > 0) job_pool_wait(pool);
}

void job_pool_withdraw(job_pool_t *pool) {
    pthread_mutex_lock(&pool->mutex);
    while (pool->queue.count > 0) mark_done(pool, pool->queue.items[--pool->queue.count]);
    unlock_and_finish(pool);
}
