// The mean colours of a state's top and side in a biome, from the packs' own textures.
#pragma once

#include <pthread.h>

#include "model/models.h"

enum { COAT_CHANNELS = 3, COAT_CACHE_SIZE = 128 };

typedef struct {
    float top[COAT_CHANNELS], side[COAT_CHANNELS]; // from 0 to 1
} coat_t;

// All that have been worked out, for any thread. Set the first two fields, and the mutex.
typedef struct {
    const models_t *models;
    const registry_t *registry;
    pthread_mutex_t mutex;
    map_t index_by_look;
    ARRAY_OF(coat_t) items;
} coats_t;

void coats_free(coats_t *coats);

// One thread's recent ones, which need no lock. Set the first field, and zero the rest.
typedef struct {
    coats_t *shared;
    uint32_t looks[COAT_CACHE_SIZE]; // plus one, so that 0 is none
    coat_t items[COAT_CACHE_SIZE];
} coat_cache_t;

coat_t coats_find(coats_t *coats, state_t state, biome_t biome);

// It lasts until the next call.
static inline const coat_t *coat_of(coat_cache_t *cache, state_t state, biome_t biome) {
    const uint32_t look = (uint32_t)biome * STATE_LIMIT + state + 1;
    const uint32_t slot = (look * 0x9e3779b1u >> 16) % COAT_CACHE_SIZE;
    if (cache->looks[slot] != look) {
        cache->looks[slot] = look;
        cache->items[slot] = coats_find(cache->shared, state, biome);
    }
    return &cache->items[slot];
}
