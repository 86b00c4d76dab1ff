// Reference-counted, vector-aligned allocations. Whoever holds the only reference may write.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { SHARED_ALIGNMENT = 32 };

// Uninitialised memory with one reference, or NULL.
void *shared_alloc(size_t size);
void *shared_copy(const void *data, size_t size);
size_t shared_size(const void *data);
bool shared_is_unique(const void *data);

// These two accept NULL. `clean_up`, if given, runs before the memory is freed.
void *shared_retain(const void *data);
void shared_release(const void *data, void (*clean_up)(void *data));

// A reference that is kept by someone who does not know its type. All zeros is empty.
typedef struct {
    const void *data;
    void (*clean_up)(void *data);
} shared_slot_t;

// Copy on write: exchanges a reference for one that may be written through. If it returns NULL, the
// caller still holds the old reference.
void *shared_make_unique(void *data);
