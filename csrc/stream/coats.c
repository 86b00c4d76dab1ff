#include "stream/coats.h"

#include <stdlib.h>

#include "model/tile.h"

#define HOLE_SHADE 0.6f // what shows through leaves or ice, as in terrain.frag

static void paint_face(const coats_t *coats, tile_def_t def, float colour[COAT_CHANNELS]) {
    const paint_t paint = tile_mean(&def);
    const float cover = paint.channels[IMAGE_ALPHA];
    const bool is_fluid = coats->registry->fluid[def.state] != FLUID_NONE;
    const float shade = is_fluid ? 1 : HOLE_SHADE + (1 - HOLE_SHADE) * cover;
    for (int i = 0; i < COAT_CHANNELS; i++)
        colour[i] = cover > 0 ? paint.channels[i] / cover * shade : 0;
}

// Where memory has run out, it is merely worked out again.
coat_t coats_find(coats_t *coats, state_t state, biome_t biome) {
    const uint64_t look = (uint64_t)biome * STATE_LIMIT + state;
    coat_t coat;
    pthread_mutex_lock(&coats->mutex);
    const int index = map_get(&coats->index_by_look, look);
    if (index != MAP_ABSENT) coat = coats->items.items[index];
    pthread_mutex_unlock(&coats->mutex);
    if (index != MAP_ABSENT) return coat;

    paint_face(coats, (tile_def_t){coats->models, coats->registry, state, biome, FACE_UP},
               coat.top);
    paint_face(coats, (tile_def_t){coats->models, coats->registry, state, biome, FACE_SOUTH},
               coat.side);
    pthread_mutex_lock(&coats->mutex);
    if (array_push(&coats->items, coat))
        map_put(&coats->index_by_look, look, coats->items.count - 1);
    pthread_mutex_unlock(&coats->mutex);
    return coat;
}

void coats_free(coats_t *coats) {
    pthread_mutex_destroy(&coats->mutex);
    map_free(&coats->index_by_look);
    free(coats->items.items);
}
