#include "bulk/map_colours.h"

#include <stdlib.h>

#define PLANT_COVER 0.8f // of what it covers from the side: from above it is only a cross
#define MUCH_COVER 0.45f
#define FULL_COVER 0.99f
#define SURFACE_COVER 0.5f // water's own alpha would hide every bed, and so every depth
#define DEPTH_COVER 0.12f
#define DEPTH_SHADE 0.45f

static rgba_t covering(rgba_t paint, float cover) {
    const float alpha = paint.channels[IMAGE_ALPHA];
    return alpha > 0 ? rgba_scaled(paint, cover / alpha) : paint;
}

static rgba_t draw_paint(const map_colours_t *colours, state_t state, biome_t biome) {
    tile_def_t def = {colours->models, colours->registry, state, biome, FACE_UP};
    const rgba_t top = tile_mean(&def);
    if (top.channels[IMAGE_ALPHA] > 0) return top;
    def.side = FACE_SOUTH;
    const rgba_t side = tile_mean(&def);
    return covering(side, fminf(side.channels[IMAGE_ALPHA], MUCH_COVER) * PLANT_COVER);
}

// Where memory has run out, it is merely drawn again.
static rgba_t paint_for(map_colours_t *colours, state_t state, biome_t biome) {
    const uint64_t look = (uint64_t)biome * STATE_LIMIT + state;
    const int index = map_get(&colours->index_by_look, look);
    if (index != MAP_ABSENT) return colours->paints.items[index];
    const rgba_t paint = draw_paint(colours, state, biome);
    if (array_push(&colours->paints, paint))
        map_put(&colours->index_by_look, look, colours->paints.count - 1);
    return paint;
}

static rgba_t as_water(rgba_t paint, bool is_surface) {
    paint = covering(paint, is_surface ? SURFACE_COVER : DEPTH_COVER);
    for (int i = 0; !is_surface && i < IMAGE_ALPHA; i++) paint.channels[i] *= DEPTH_SHADE;
    return paint;
}

map_sample_t map_colours_look_down(map_colours_t *colours, const block_column_t *column,
                                   block_pos_t from) {
    const registry_t *registry = colours->registry;
    map_sample_t sighting = {.y = -1};
    bool was_water = false;
    for (int y = from.y; y >= 0 && sighting.paint.channels[IMAGE_ALPHA] < FULL_COVER; y--) {
        const state_t state = block_column_get(column, from.x, y, from.z);
        if (!state_has(registry, state, TRAIT_VISIBLE)) continue;
        rgba_t paint = paint_for(colours, state, block_column_biome(column, from.x, y, from.z));
        const bool is_ground =
            registry->height_class[state] == HEIGHT_CLASS_GROUND && registry->has_model[state];
        const bool is_water = registry->fluid[state] == FLUID_WATER && !is_ground;
        if (is_water) paint = as_water(paint, !was_water);
        was_water = is_water;
        if (sighting.y < 0 && paint.channels[IMAGE_ALPHA] >= MUCH_COVER) sighting.y = y;
        sighting.paint = rgba_over(sighting.paint, paint);
    }
    return sighting;
}

void map_colours_free(map_colours_t *colours) {
    map_free(&colours->index_by_look);
    free(colours->paints.items);
}
