// A cache from a palette entry's bytes to its id. Safe on any thread. Each chunk has about a
// hundred entries, so looking one up takes no lock and writes nothing.
#pragma once

#include <pthread.h>

#include "base/arena.h"

typedef struct {
    uint64_t kind; // all else that the id depends on
    const void *bytes;
    size_t size;
} palette_key_t;

typedef struct palette_table palette_table_t;

typedef struct {
    _Atomic(palette_table_t *) table; // NULL until the first entry is added

    pthread_mutex_t mutex; // held while an entry is added; guards the rest
    arena_t memory;        // of the entries and the tables
    int count;
} palette_cache_t;

// Allocates nothing.
void palette_cache_init(palette_cache_t *cache);
void palette_cache_free(palette_cache_t *cache);

bool palette_cache_find(const palette_cache_t *cache, const palette_key_t *key, uint16_t *id);

// Does nothing if the key is very long, the cache is full, or memory runs out.
void palette_cache_add(palette_cache_t *cache, palette_key_t key, uint16_t id);
