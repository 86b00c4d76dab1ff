#include "view/lod/block_colours.h"

#include <stdlib.h>

#include "content/model/tile.h"

#define HOLE_SHADE 0.6f // the brightness of transparent texels in leaves or ice, as in terrain.frag

static void average_face(const block_colours_t *colours, tile_def_t def,
                         float colour[COLOUR_CHANNELS]) {
    const rgba_t mean = tile_mean(&def);
    const float coverage = mean.channels[IMAGE_ALPHA];
    const bool is_fluid = colours->registry->fluid[def.state] != FLUID_NONE;
    const float shade = is_fluid ? 1 : HOLE_SHADE + (1 - HOLE_SHADE) * coverage;
    for (int i = 0; i < COLOUR_CHANNELS; i++)
        colour[i] = coverage > 0 ? mean.channels[i] / coverage * shade : 0;
}

// The lock is not held while computing. If memory runs out, the colour is computed again next time.
block_colour_t block_colours_find(block_colours_t *colours, state_t state, biome_t biome) {
    const uint64_t key = (uint64_t)biome * STATE_LIMIT + state;
    block_colour_t average;
    pthread_mutex_lock(&colours->mutex);
    const int index = map_get(&colours->index_by_key, key);
    if (index != MAP_ABSENT) average = colours->items.items[index];
    pthread_mutex_unlock(&colours->mutex);
    if (index != MAP_ABSENT) return average;

    average_face(colours, (tile_def_t){colours->models, colours->registry, state, biome, FACE_UP},
                 average.top);
    average_face(colours,
                 (tile_def_t){colours->models, colours->registry, state, biome, FACE_SOUTH},
                 average.side);
    pthread_mutex_lock(&colours->mutex);
    if (array_push(&colours->items, average))
        map_put(&colours->index_by_key, key, colours->items.count - 1);
    pthread_mutex_unlock(&colours->mutex);
    return average;
}

void block_colours_free(block_colours_t *colours) {
    pthread_mutex_destroy(&colours->mutex);
    map_free(&colours->index_by_key);
    free(colours->items.items);
}
