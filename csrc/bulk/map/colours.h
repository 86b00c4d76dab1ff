// The colour of the terrain as it is seen from straight above, for maps.
#pragma once

#include "bulk/parallel_read.h"
#include "content/model/tile.h"

// What one state in one biome adds to a sample.
typedef struct {
    uint32_t key;                  // 0 in a slot that is unused
    bool is_water;                 // with no solid block in it
    bool is_opaque;                // so that by itself it gives `bytes`
    uint8_t bytes[IMAGE_CHANNELS]; // of `colour`
    rgba_t colour;
    rgba_t colour_under_water;
} map_layer_t;

enum { RECENT_LAYER_BITS = 9 };

// A cache of layers. Set the first two fields, and zero the rest.
typedef struct {
    const models_t *models;
    const registry_t *registry;
    map_t index; // from a key to an index into `layers`
    ARRAY_OF(map_layer_t) layers;
    map_layer_t recent[1 << RECENT_LAYER_BITS]; // a direct-mapped cache in front of those
} map_colours_t;

typedef struct {
    uint8_t colour[IMAGE_CHANNELS]; // with straight alpha
    int y;                          // of the highest block that gives much of the colour, or -1
} map_sample_t;

// Blends the blocks at and below a cell, from the top down, until the result is opaque. y counts
// from the bottom of the world. The cell must be visible, and its section unpacked.
map_sample_t map_colours_sample(map_colours_t *colours, const read_chunk_t *chunk,
                                block_pos_t from);
void map_colours_free(map_colours_t *colours);
