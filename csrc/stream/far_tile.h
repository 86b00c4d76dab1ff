// Distant land, as a square of texels. At level n a texel stands for 2^n by 2^n columns.
#pragma once

#include "gen/generator.h"
#include "stream/coats.h"
#include "world/glimpse.h"

enum {
    FAR_LEVEL_COUNT = SECTION_SHIFT + 1, // so that a chunk is always whole texels
    FAR_TILE_SHIFT = 5,
    FAR_TILE_SIDE = 1 << FAR_TILE_SHIFT,
    FAR_TILE_TEXELS = FAR_TILE_SIDE * FAR_TILE_SIDE,
    FAR_HEIGHT_UNITS = 16, // in a block; far.vert agrees
    FAR_STEEPEST = 8,      // blocks up for each across; far.frag agrees
};

// Its arrays are indexed [z * FAR_TILE_SIDE + x], and are ready to be uploaded. Colours and shares
// are multiplied by the share that is land, so that they blend rightly at the edge of a world.
typedef struct far_tile {
    struct far_tile *next;
    int level;
    int32_t x, z; // of its first texel
    int side;     // FAR_TILE_SIDE, or for a single chunk, less

    uint16_t heights[FAR_TILE_TEXELS]; // from the bottom of the world
    uint8_t tops[FAR_TILE_TEXELS][4];  // a colour, and the share that is land at all
    uint8_t sides[FAR_TILE_TEXELS][4]; // a colour, and the share that is water
    // The area of the steps that face west, east, north and south, for each of level ground: the
    // root of that over FAR_STEEPEST. They are what an eye sees of land at a low angle.
    uint8_t steps[FAR_TILE_TEXELS][4];
} far_tile_t;

typedef struct {
    coat_cache_t coats;
    const registry_t *registry;
    extent_t extent;
} far_painter_t;

// Along each side.
static inline int far_tile_chunks(const far_tile_t *tile) {
    return (tile->side << tile->level) >> SECTION_SHIFT;
}

static inline chunk_pos_t far_tile_corner(const far_tile_t *tile) {
    return chunk_at(tile->x * (1 << tile->level), tile->z * (1 << tile->level));
}

// All of it. With no generator, it is empty.
void far_tile_sketch(far_tile_t *tile, far_painter_t *painter, const generator_t *generator);

// One of its chunks, as it really is.
void far_tile_paint_chunk(far_tile_t *tile, far_painter_t *painter, chunk_pos_t chunk,
                          const glimpses_t *glimpses);
