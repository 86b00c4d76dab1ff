#include "os/jobs.h"

#include <assert.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "os/system.h"

enum { SPARE_ARENA_LIMIT = 16 };

// The threads of one kind.
typedef struct {
    pthread_mutex_t membership; // held while a queue is created or destroyed; taken before `mutex`
    int queue_count;

    pthread_mutex_t mutex; // guards the rest, and the shared fields of the queues
    pthread_cond_t job_queued;
    job_queue_t *first_ready, *last_ready; // the queues that a thread may take a job from
    bool is_stopping;
    int thread_count;
    pthread_t threads[THREAD_LIMIT];

    // Scratch space for owners that run a job. It is pooled, so that an idle queue holds none.
    int spare_count;
    arena_t spare_arenas[SPARE_ARENA_LIMIT];
} thread_pool_t;

struct job_queue {
    thread_pool_t *pool;
    int thread_limit;
    int pending; // the owner alone uses this

    pthread_cond_t job_done;
    ARRAY_OF(job_t *) heap; // a binary heap on priority
    job_t *done;            // newest first
    int running;            // on the pool's threads
    bool is_ready;          // it is in the pool's list
    job_queue_t *previous_ready, *next_ready;
};

static thread_pool_t pools[THREAD_KINDS];

// This also runs in a forked child, which has none of its parent's threads.
static void reset_pools(void) {
    for (thread_pool_t *pool = pools; pool < pools + THREAD_KINDS; pool++) {
        memset(pool, 0, sizeof *pool);
        pthread_mutex_init(&pool->membership, NULL);
        pthread_mutex_init(&pool->mutex, NULL);
        pthread_cond_init(&pool->job_queued, NULL);
    }
}

static void set_up_pools(void) {
    reset_pools();
    pthread_atfork(NULL, NULL, reset_pools);
}

static bool heap_push(job_queue_t *queue, job_t *job) {
    if (!array_reserve(&queue->heap, 1)) return false;
    job_t **heap = queue->heap.items;
    int index = queue->heap.count++;
    while (index > 0 && heap[(index - 1) / 2]->priority > job->priority) {
        heap[index] = heap[(index - 1) / 2];
        index = (index - 1) / 2;
    }
    heap[index] = job;
    return true;
}

static job_t *heap_pop(job_queue_t *queue) {
    assert(queue->heap.count > 0);
    job_t **heap = queue->heap.items;
    job_t *first = heap[0];
    const int count = --queue->heap.count;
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

static void unlist(job_queue_t *queue) {
    thread_pool_t *pool = queue->pool;
    if (!queue->is_ready) return;
    if (queue->previous_ready) queue->previous_ready->next_ready = queue->next_ready;
    else pool->first_ready = queue->next_ready;
    if (queue->next_ready) queue->next_ready->previous_ready = queue->previous_ready;
    else pool->last_ready = queue->previous_ready;
    queue->is_ready = false;
}

// After any change to a queue. It goes to the back of the list, which is how queues take turns.
static void relist(job_queue_t *queue) {
    thread_pool_t *pool = queue->pool;
    unlist(queue);
    if (queue->heap.count == 0 || queue->running == queue->thread_limit) return;
    queue->previous_ready = pool->last_ready;
    queue->next_ready = NULL;
    if (pool->last_ready) pool->last_ready->next_ready = queue;
    else pool->first_ready = queue;
    pool->last_ready = queue;
    queue->is_ready = true;
}

static void mark_done(job_queue_t *queue, job_t *job) {
    job->next = queue->done;
    queue->done = job;
}

// Called with the mutex held, which it gives up while the job runs.
static void run_most_urgent(job_queue_t *queue, arena_t *scratch) {
    job_t *job = heap_pop(queue);
    relist(queue);
    pthread_mutex_unlock(&queue->pool->mutex);
    job->run(job, scratch);
    job->has_run = true;
    arena_reset(scratch);
    pthread_mutex_lock(&queue->pool->mutex);
    mark_done(queue, job);
}

static void *work(void *argument) {
    thread_pool_t *pool = argument;
    arena_t scratch = {0};
    if (pool == &pools[THREADS_BACKGROUND]) system_make_thread_idle();
    pthread_mutex_lock(&pool->mutex);
    while (!pool->is_stopping) {
        job_queue_t *queue = pool->first_ready;
        if (!queue) {
            pthread_cond_wait(&pool->job_queued, &pool->mutex);
            continue;
        }
        // A thread that ends a job may take it from another queue, and leave this one waiting.
        if (queue->next_ready) pthread_cond_signal(&pool->job_queued);
        queue->running++;
        run_most_urgent(queue, &scratch);
        queue->running--;
        relist(queue);
        pthread_cond_signal(&queue->job_done);
    }
    pthread_mutex_unlock(&pool->mutex);
    arena_free(&scratch);
    return NULL;
}

// With the mutex held. Gives 0, or the system's reason for refusing.
static int start_threads(thread_pool_t *pool, int count) {
    while (pool->thread_count < count) {
        const int refusal = pthread_create(&pool->threads[pool->thread_count], NULL, work, pool);
        if (refusal) return refusal;
        pool->thread_count++;
    }
    return 0;
}

// With `membership` held, once the pool has no queue.
static void stop_threads(thread_pool_t *pool) {
    pthread_mutex_lock(&pool->mutex);
    pool->is_stopping = true;
    pthread_cond_broadcast(&pool->job_queued);
    pthread_mutex_unlock(&pool->mutex);
    while (pool->thread_count > 0) pthread_join(pool->threads[--pool->thread_count], NULL);
    while (pool->spare_count > 0) arena_free(&pool->spare_arenas[--pool->spare_count]);
    pool->is_stopping = false;
}

job_queue_t *job_queue_create(thread_kind_t kind, int thread_limit, cr_error *error) {
    assert(thread_limit >= 0 && thread_limit <= THREAD_LIMIT);
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, set_up_pools);
    job_queue_t *queue = allocated(calloc(1, sizeof *queue), error);
    if (!queue) return NULL;
    thread_pool_t *pool = &pools[kind];
    queue->pool = pool;
    queue->thread_limit = thread_limit;
    pthread_cond_init(&queue->job_done, NULL);

    pthread_mutex_lock(&pool->membership);
    pool->queue_count++;
    pthread_mutex_lock(&pool->mutex);
    const int refusal = kind == THREADS_WRITER ? 0 : start_threads(pool, thread_limit);
    pthread_mutex_unlock(&pool->mutex);
    pthread_mutex_unlock(&pool->membership);
    if (!refusal) return queue;

    error_set(error, CR_NO_MEMORY, "cannot start a worker thread: %s", strerror(refusal));
    job_queue_destroy(queue);
    return NULL;
}

int job_queue_thread_limit(const job_queue_t *queue) { return queue->thread_limit; }

void job_queue_destroy(job_queue_t *queue) {
    if (!queue) return;
    thread_pool_t *pool = queue->pool;
    job_queue_withdraw(queue);
    job_queue_wait_all(queue);
    assert(!queue->is_ready && queue->running == 0);
    pthread_cond_destroy(&queue->job_done);
    free(queue->heap.items);
    free(queue);

    pthread_mutex_lock(&pool->membership);
    pool->queue_count--;
    if (pool->queue_count == 0) stop_threads(pool);
    pthread_mutex_unlock(&pool->membership);
}

void job_queue_submit(job_queue_t *queue, job_t *job) {
    thread_pool_t *pool = queue->pool;
    queue->pending++;
    pthread_mutex_lock(&pool->mutex);
    const bool has_threads = start_threads(pool, queue->thread_limit) == 0;
    const bool is_queued = has_threads && heap_push(queue, job);
    if (!is_queued) mark_done(queue, job);
    if (!queue->is_ready) relist(queue);
    const bool is_ready = queue->is_ready;
    pthread_mutex_unlock(&pool->mutex);
    if (is_ready) pthread_cond_signal(&pool->job_queued);
}

int job_queue_pending(const job_queue_t *queue) { return queue->pending; }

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

static void unlock_and_finish(job_queue_t *queue) {
    job_t *done = queue->done;
    queue->done = NULL;
    pthread_mutex_unlock(&queue->pool->mutex);
    for (job_t *job = reversed(done), *next = NULL; job; job = next) {
        next = job->next;
        queue->pending--;
        job->finish(job);
    }
}

void job_queue_collect(job_queue_t *queue) {
    if (queue->pending == 0) return;
    pthread_mutex_lock(&queue->pool->mutex);
    unlock_and_finish(queue);
}

static void run_on_owner(job_queue_t *queue) {
    thread_pool_t *pool = queue->pool;
    arena_t scratch = {0};
    if (pool->spare_count > 0) scratch = pool->spare_arenas[--pool->spare_count];
    run_most_urgent(queue, &scratch);
    if (pool->spare_count < SPARE_ARENA_LIMIT) pool->spare_arenas[pool->spare_count++] = scratch;
    else arena_free(&scratch);
}

void job_queue_wait(job_queue_t *queue) {
    if (queue->pending == 0) return;
    pthread_mutex_lock(&queue->pool->mutex);
    if (queue->heap.count > 0) run_on_owner(queue);
    while (!queue->done) pthread_cond_wait(&queue->job_done, &queue->pool->mutex);
    unlock_and_finish(queue);
}

void job_queue_wait_all(job_queue_t *queue) {
    while (queue->pending > 0) job_queue_wait(queue);
}

void job_queue_withdraw(job_queue_t *queue) {
    if (queue->pending == 0) return;
    pthread_mutex_lock(&queue->pool->mutex);
    while (queue->heap.count > 0) mark_done(queue, queue->heap.items[--queue->heap.count]);
    unlist(queue);
    unlock_and_finish(queue);
}

int thread_count_for(int requested) {
    if (requested > 0) return requested;
    const int cores = system_core_count();
    return cores < THREAD_LIMIT ? cores : THREAD_LIMIT;
}
