// The colour of the land as it is seen from straight above.
#pragma once

#include "chunk/column.h"
#include "content/model/tile.h"

// Remembers the mean colour of each state in each biome. Set the first two fields.
typedef struct {
    const models_t *models;
    const registry_t *registry;
    map_t index_by_look;
    ARRAY_OF(rgba_t) paints;
} map_colours_t;

typedef struct {
    rgba_t paint;
    int y; // of the highest block that gives much of it, or -1
} map_sample_t;

// Looks down from a cell, through whatever is clear. y counts from the bottom of the world.
map_sample_t map_colours_look_down(map_colours_t *colours, const block_column_t *column,
                                   block_pos_t from);
void map_colours_free(map_colours_t *colours);
