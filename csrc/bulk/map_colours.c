#include "bulk/map_colours.h"

#include <stdlib.h>

#define PLANT_ALPHA_SCALE 0.8f
#define SIGNIFICANT_ALPHA 0.45f // the first block that is this opaque gives a sample its height
#define OPAQUE_ALPHA 0.99f

// Water's own alpha would hide the sea bed. Instead the surface is half clear, and each block below
// it adds a little dark water, so that the map shows depth.
#define WATER_SURFACE_ALPHA 0.5f
#define WATER_DEPTH_ALPHA 0.12f
#define WATER_DEPTH_SHADE 0.45f

// Colours have premultiplied alpha, so all four channels are scaled.
static rgba_t with_alpha(rgba_t colour, float new_alpha) {
    const float alpha = colour.channels[IMAGE_ALPHA];
    return alpha > 0 ? rgba_scaled(colour, new_alpha / alpha) : colour;
}

static rgba_t average_colour(const map_colours_t *colours, state_t state, biome_t biome) {
    tile_def_t def = {colours->models, colours->registry, state, biome, FACE_UP};
    const rgba_t top = tile_mean(&def);
    if (top.channels[IMAGE_ALPHA] > 0) return top;
    // A plant's crossed quads cannot be seen from above, so its side view is used, made fainter.
    def.side = FACE_SOUTH;
    const rgba_t side = tile_mean(&def);
    return with_alpha(side,
                      fminf(side.channels[IMAGE_ALPHA], SIGNIFICANT_ALPHA) * PLANT_ALPHA_SCALE);
}

// If memory runs out, the colour is not cached, and is computed again next time.
static rgba_t cached_colour(map_colours_t *colours, state_t state, biome_t biome) {
    const uint64_t key = (uint64_t)biome * STATE_LIMIT + state;
    const int index = map_get(&colours->index, key);
    if (index != MAP_ABSENT) return colours->averages.items[index];
    const rgba_t colour = average_colour(colours, state, biome);
    if (array_push(&colours->averages, colour))
        map_put(&colours->index, key, colours->averages.count - 1);
    return colour;
}

static rgba_t water_colour(rgba_t colour, bool is_surface) {
    colour = with_alpha(colour, is_surface ? WATER_SURFACE_ALPHA : WATER_DEPTH_ALPHA);
    for (int i = 0; !is_surface && i < IMAGE_ALPHA; i++) colour.channels[i] *= WATER_DEPTH_SHADE;
    return colour;
}

map_sample_t map_colours_sample(map_colours_t *colours, const block_column_t *column,
                                block_pos_t from) {
    const registry_t *registry = colours->registry;
    map_sample_t sample = {.y = -1};
    bool was_water = false;
    for (int y = from.y; y >= 0 && sample.colour.channels[IMAGE_ALPHA] < OPAQUE_ALPHA; y--) {
        const state_t state = block_column_get(column, from.x, y, from.z);
        if (!state_has(registry, state, TRAIT_VISIBLE)) continue;
        rgba_t colour =
            cached_colour(colours, state, block_column_biome(column, from.x, y, from.z));
        const bool is_ground =
            registry->height_class[state] == HEIGHT_CLASS_GROUND && registry->has_model[state];
        const bool is_water = registry->fluid[state] == FLUID_WATER && !is_ground;
        if (is_water) colour = water_colour(colour, !was_water);
        was_water = is_water;
        if (sample.y < 0 && colour.channels[IMAGE_ALPHA] >= SIGNIFICANT_ALPHA) sample.y = y;
        sample.colour = rgba_over(sample.colour, colour);
    }
    return sample;
}

void map_colours_free(map_colours_t *colours) {
    map_free(&colours->index);
    free(colours->averages.items);
}
