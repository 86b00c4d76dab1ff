#include "base/shared.h"

#include <assert.h>
#include <stdalign.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// It lies just before the data.
typedef struct {
    alignas(max_align_t) atomic_int references;
    int padding; // the bytes between the start of the allocation and the header
    size_t size;
} header_t;

_Static_assert(sizeof(header_t) == alignof(max_align_t),
               "the header and its padding must fit in SHARED_ALIGNMENT bytes");

static header_t *header_of(const void *data) { return (header_t *)data - 1; }

void *shared_alloc(size_t size) {
    // posix_memalign would leave small fragments, which slow every later large allocation.
    char *memory = malloc(SHARED_ALIGNMENT + size);
    if (!memory) return NULL;
    const int padding = (int)(-((uintptr_t)memory + sizeof(header_t)) % SHARED_ALIGNMENT);
    assert(padding + sizeof(header_t) <= SHARED_ALIGNMENT);
    header_t *header = (header_t *)(memory + padding);
    header->padding = padding;
    atomic_init(&header->references, 1);
    header->size = size;
    return header + 1;
}

void *shared_copy(const void *data, size_t size) {
    void *copy = shared_alloc(size);
    return copy ? memcpy(copy, data, size) : NULL;
}

size_t shared_size(const void *data) { return data ? header_of(data)->size : 0; }

bool shared_is_unique(const void *data) {
    return atomic_load_explicit(&header_of(data)->references, memory_order_acquire) == 1;
}

void *shared_retain(const void *data) {
    if (data) atomic_fetch_add_explicit(&header_of(data)->references, 1, memory_order_relaxed);
    return (void *)data;
}

void shared_release(const void *data, void (*clean_up)(void *data)) {
    if (!data) return;
    header_t *header = header_of(data);
    const int references = atomic_fetch_sub_explicit(&header->references, 1, memory_order_acq_rel);
    assert(references > 0);
    if (references != 1) return;
    if (clean_up) clean_up(header + 1);
    free((char *)header - header->padding);
}

void *shared_make_unique(void *data) {
    if (shared_is_unique(data)) return data;
    void *copy = shared_copy(data, shared_size(data));
    if (copy) shared_release(data, NULL);
    return copy;
}
