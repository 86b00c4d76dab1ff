// A set of chunk positions. Every function is safe on any thread.
#pragma once

#include <pthread.h>

#include "base/map.h"
#include "chunk/coordinates.h"

typedef ARRAY_OF(chunk_pos_t) chunk_list_t;

typedef struct {
    pthread_mutex_t mutex;
    map_t keys;
    _Atomic int count; // so that an empty set needs no lock
} chunk_set_t;

// NULL if memory ran out.
chunk_set_t *chunk_set_create(void);
void chunk_set_destroy(chunk_set_t *set);

// False if memory ran out.
bool chunk_set_add(chunk_set_t *set, chunk_pos_t chunk);
void chunk_set_remove(chunk_set_t *set, chunk_pos_t chunk);
void chunk_set_clear(chunk_set_t *set);
bool chunk_set_contains(chunk_set_t *set, chunk_pos_t chunk);

// Appends the members that are not keys of `except`, which may be NULL. False if memory ran out.
bool chunk_set_list(chunk_set_t *set, const map_t *except, chunk_list_t *chunks);
