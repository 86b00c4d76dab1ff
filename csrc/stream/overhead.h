// The colour of the land as it is seen from straight above.
#pragma once

#include "model/tile.h"
#include "world/column.h"

// Remembers the mean colour of each state in each biome. Set the first two fields.
typedef struct {
    const models_t *models;
    const registry_t *registry;
    map_t index_by_look;
    ARRAY_OF(paint_t) paints;
} overhead_t;

typedef struct {
    paint_t paint;
    int y; // of the highest block that gives much of it, or -1
} sighting_t;

// Looks down from a cell, through whatever is clear. y counts from the bottom of the world.
sighting_t overhead_look(overhead_t *overhead, const block_column_t *column, block_pos_t from);
void overhead_free(overhead_t *overhead);
