// Finds the highest block of some kind in each of a chunk's columns.
#pragma once

#include "bulk/parallel_read.h"

typedef enum {
    TOP_ANY,     // any block but air
    TOP_VISIBLE, // also not a barrier or the like; a waterlogged barrier counts as water
    TOP_GROUND,  // also not a plant, leaves or a fluid
} top_kind_t;

enum { NO_TOP = -1 };

// For each cell of `level`, an overlap that is one cell high, sets `tops[x * 16 + z]` to the y of
// the highest such block at or below it, or to NO_TOP. A missing chunk is air. In a scan, it
// unpacks the sections that it reaches.
void find_tops(const read_chunk_t *chunk, const registry_t *registry, top_kind_t kind,
               const overlap_t *level, int16_t tops[PLANE_CELLS]);
