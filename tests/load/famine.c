#include "famine.h"

#include <execinfo.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

#include "base/numbers.h"

enum { OWN_FRAME_LIMIT = 4, DEEPEST = 12, TABLE_SIZE = 1 << 16 };

static struct {
    pthread_mutex_t mutex;
    atomic_bool is_waiting;
    int depth;
    uint64_t failed[TABLE_SIZE];
    void *last[DEEPEST];
} famine = {.mutex = PTHREAD_MUTEX_INITIALIZER};

void famine_set_depth(int depth) { famine.depth = clamp_int(depth, 1, DEEPEST); }
void famine_begin(void) { famine.is_waiting = true; }
bool famine_end(void) { return !atomic_exchange(&famine.is_waiting, false); }
void famine_print_place(void) { backtrace_symbols_fd(famine.last, famine.depth, 2); }

// How many frames come before the caller's depends on inlining and on the sanitizers.
static bool must_fail(const void *caller) {
    if (!famine.is_waiting) return false;
    void *stack[OWN_FRAME_LIMIT + DEEPEST] = {0};
    backtrace(stack, OWN_FRAME_LIMIT + famine.depth);
    void **frames = stack;
    while (frames < stack + OWN_FRAME_LIMIT && *frames != caller) frames++;
    uint64_t place = 1;
    for (int i = 0; i < famine.depth; i++) place = hash_combine(place, (intptr_t)frames[i]);
    pthread_mutex_lock(&famine.mutex);
    uint64_t slot = place % TABLE_SIZE;
    while (famine.failed[slot] && famine.failed[slot] != place) slot = (slot + 1) % TABLE_SIZE;
    const bool fails = !famine.failed[slot] && atomic_exchange(&famine.is_waiting, false);
    if (fails) {
        famine.failed[slot] = place;
        memcpy(famine.last, frames, sizeof famine.last);
    }
    pthread_mutex_unlock(&famine.mutex);
    return fails;
}

#define WRAP(type, name, failure, parameters, arguments) \
    type real_##name parameters __asm__("__real_" #name); \
    type wrap_##name parameters __asm__("__wrap_" #name); \
    type wrap_##name parameters { \
        return must_fail(__builtin_return_address(0)) ? (failure) : real_##name arguments; \
    }

typedef void *memory_t;

WRAP(memory_t, malloc, NULL, (size_t size), (size))
WRAP(memory_t, calloc, NULL, (size_t count, size_t size), (count, size))
WRAP(memory_t, realloc, NULL, (void *old, size_t size), (old, size))
WRAP(memory_t, aligned_alloc, NULL, (size_t alignment, size_t size), (alignment, size))
WRAP(memory_t, memory_image_copy, NULL, (const void *image), (image))
