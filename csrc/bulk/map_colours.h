// The colour of the terrain as it is seen from straight above, for maps.
#pragma once

#include "chunk/column.h"
#include "content/model/tile.h"

// A cache of the average colour of each state in each biome. Set the first two fields, and zero the
// rest.
typedef struct {
    const models_t *models;
    const registry_t *registry;
    map_t index; // from a biome and a state to an index into `averages`
    ARRAY_OF(rgba_t) averages;
} map_colours_t;

typedef struct {
    rgba_t colour;
    int y; // of the highest block that gives much of the colour, or -1
} map_sample_t;

// Blends the blocks at and below a cell, from the top down, until the result is opaque. y counts
// from the bottom of the world.
map_sample_t map_colours_sample(map_colours_t *colours, const block_column_t *column,
                                block_pos_t from);
void map_colours_free(map_colours_t *colours);
