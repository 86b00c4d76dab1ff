// Average block colours for the terrain LOD: the mean of a state's top and side in a biome,
// computed from the packs' textures.
#pragma once

#include <pthread.h>

#include "content/model/models.h"

enum { COLOUR_CHANNELS = 3, COLOUR_CACHE_SIZE = 128 };

typedef struct {
    float top[COLOUR_CHANNELS], side[COLOUR_CHANNELS]; // from 0 to 1
} block_colour_t;

// The colours computed so far, shared by all threads. Initialise the first two fields and the
// mutex.
typedef struct {
    const models_t *models;
    const registry_t *registry;
    pthread_mutex_t mutex;
    map_t index_by_key;
    ARRAY_OF(block_colour_t) items;
} block_colours_t;

void block_colours_free(block_colours_t *colours);

// A direct-mapped cache in front of those, for one thread, which needs no lock. Set `shared`, and
// zero the rest.
typedef struct {
    block_colours_t *shared;
    uint32_t keys[COLOUR_CACHE_SIZE]; // plus one, so that 0 marks an empty slot
    block_colour_t items[COLOUR_CACHE_SIZE];
} block_colour_cache_t;

block_colour_t block_colours_find(block_colours_t *colours, state_t state, biome_t biome);

// The result is valid until the next call.
static inline const block_colour_t *block_colour_of(block_colour_cache_t *cache, state_t state,
                                                    biome_t biome) {
    const uint32_t key = (uint32_t)biome * STATE_LIMIT + state + 1;
    const uint32_t slot = (key * 0x9e3779b1u >> 16) % COLOUR_CACHE_SIZE;
    if (cache->keys[slot] != key) {
        cache->keys[slot] = key;
        cache->items[slot] = block_colours_find(cache->shared, state, biome);
    }
    return &cache->items[slot];
}
