#include "bulk/map/colours.h"

#include <stdlib.h>
#include <string.h>

#include "content/model/lookalikes.h"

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

static rgba_t water_colour(rgba_t colour, bool is_surface) {
    colour = with_alpha(colour, is_surface ? WATER_SURFACE_ALPHA : WATER_DEPTH_ALPHA);
    for (int i = 0; !is_surface && i < IMAGE_ALPHA; i++) colour.channels[i] *= WATER_DEPTH_SHADE;
    return colour;
}

static map_layer_t make_layer(const map_colours_t *colours, state_t state, biome_t biome) {
    const registry_t *registry = colours->registry;
    state = lookalike_of(colours->models->lookalikes, registry, state);
    const rgba_t colour = average_colour(colours, state, biome);
    const bool is_ground =
        registry->height_class[state] == HEIGHT_CLASS_GROUND && registry->has_model[state];
    map_layer_t layer = {.is_water = registry->fluid[state] == FLUID_WATER && !is_ground};
    layer.colour = layer.is_water ? water_colour(colour, true) : colour;
    layer.colour_under_water = layer.is_water ? water_colour(colour, false) : colour;
    layer.is_opaque = layer.colour.channels[IMAGE_ALPHA] >= OPAQUE_ALPHA;
    rgba_to_bytes(layer.colour, layer.bytes);
    return layer;
}

// If memory runs out, the layer is not kept, and is made again next time.
static map_layer_t find_layer(map_colours_t *colours, uint32_t key, state_t state, biome_t biome) {
    const int index = map_get(&colours->index, key);
    if (index != MAP_ABSENT) return colours->layers.items[index];
    map_layer_t layer = make_layer(colours, state, biome);
    layer.key = key;
    if (array_push(&colours->layers, layer))
        map_put(&colours->index, key, colours->layers.count - 1);
    return layer;
}

// The result is valid until the next call.
static inline const map_layer_t *layer_of(map_colours_t *colours, state_t state, biome_t biome) {
    const uint32_t key = (uint32_t)biome * STATE_LIMIT + state + 1;
    const uint32_t hash = key * UINT32_C(0x9e3779b1); // Fibonacci hashing
    map_layer_t *layer = &colours->recent[hash >> (32 - RECENT_LAYER_BITS)];
    if (layer->key != key) *layer = find_layer(colours, key, state, biome);
    return layer;
}

static map_sample_t blend_layers(map_colours_t *colours, const read_chunk_t *chunk,
                                 block_pos_t at) {
    const block_column_t *column = chunk->blocks;
    map_sample_t sample = {.y = -1};
    rgba_t blend = {0};
    bool was_water = false;
    for (; at.y >= 0 && blend.channels[IMAGE_ALPHA] < OPAQUE_ALPHA; at.y--) {
        if ((at.y & SECTION_MASK) == SECTION_MASK)
            packed_sections_unpack(chunk->packed, at.y >> SECTION_SHIFT);
        const state_t state = block_column_get(column, at.x, at.y, at.z);
        if (!state_has(colours->registry, state, TRAIT_VISIBLE)) continue;
        const biome_t biome = block_column_biome(column, at.x, at.y, at.z);
        const map_layer_t *layer = layer_of(colours, state, biome);
        const rgba_t *colour = was_water ? &layer->colour_under_water : &layer->colour;
        was_water = layer->is_water;
        if (sample.y < 0 && colour->channels[IMAGE_ALPHA] >= SIGNIFICANT_ALPHA) sample.y = at.y;
        blend = rgba_over(blend, *colour);
    }
    rgba_to_bytes(blend, sample.colour);
    return sample;
}

map_sample_t map_colours_sample(map_colours_t *colours, const read_chunk_t *chunk,
                                block_pos_t from) {
    if (from.y < 0) return (map_sample_t){.y = -1};
    const state_t state = block_column_get(chunk->blocks, from.x, from.y, from.z);
    const biome_t biome = block_column_biome(chunk->blocks, from.x, from.y, from.z);
    const map_layer_t *top = layer_of(colours, state, biome);
    if (!top->is_opaque) return blend_layers(colours, chunk, from);
    map_sample_t sample = {.y = from.y};
    memcpy(sample.colour, top->bytes, sizeof sample.colour);
    return sample;
}

void map_colours_free(map_colours_t *colours) {
    map_free(&colours->index);
    free(colours->layers.items);
}
