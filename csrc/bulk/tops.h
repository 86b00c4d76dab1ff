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

// The same for one column, from a cell whose y may be NO_TOP. It is slow if the block is far down.
int find_top_below(const read_chunk_t *chunk, const registry_t *registry, top_kind_t kind,
                   block_pos_t from);

// The light of the cell over a top, or 0 in a missing chunk.
static inline uint8_t light_over_top(const light_column_t *column, bool is_skyless,
                                     block_pos_t top) {
    if (!column) return 0;
    if (top.y + 1 == column->section_count * SECTION_SIZE) return outside_light(is_skyless);
    return light_column_get(column, top.x, top.y + 1, top.z);
}
