// Reference-counted, vector-aligned allocations. Whoever holds the only reference may write.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { SHARED_ALIGNMENT = 32 };

// Unset memory with one reference, or NULL.
void *shared_alloc(size_t size);
void *shared_copy(const void *data, size_t size);
size_t shared_size(const void *data);
bool shared_is_unique(const void *data);

// These two pass NULL through. `clean_up`, if given, runs before the last reference is freed.
void *shared_retain(const void *data);
void shared_release(const void *data, void (*clean_up)(void *data));

// Copy on write: trades a reference for one that may be written. On NULL the old one still holds.
void *shared_make_unique(void *data);
