// Litematica's .litematic: named regions, each with its own palette, cells, block entities,
// entities and pending ticks.
//
// A region's cells count from its lowest corner, with x varying fastest and then z, and so do its
// block entities and ticks. Its entities count from its Position, which may be any corner. A cell
// is an index of at least two bits, in one continuous stream that fills longs from the low bits up.
//
// Version 1 wraps the tags of entities and block entities, 3 adds block ticks, 5 has the names of
// Minecraft 1.13 and fluid ticks, and 7 the items of 1.20.5.
#pragma once

#include "storage/anvil/packed.h"
#include "storage/structure/formats.h"
#include "storage/structure/regions.h"

enum { LITEMATIC_VERSION = 7, LONG_BITS = 64 };

static inline int litematic_bits(int palette_size) { return packed_bits(palette_size, 2); }

static inline int litematic_long_count(const structure_region_t *region, int bits) {
    return (int)((region_volume(region) * bits + LONG_BITS - 1) / LONG_BITS);
}

// The structure's index of a region's cell.
static inline int litematic_cell(const structure_t *structure, const structure_region_t *region,
                                 block_pos_t at) {
    const block_pos_t corner = box_corner(region->box);
    return structure_index(structure,
                           (block_pos_t){corner.x + at.x, corner.y + at.y, corner.z + at.z});
}
