// Distant land, as a square of texels. At level n a texel stands for 2^n by 2^n columns.
#pragma once

#include "chunk/lod_sample.h"
#include "gen/generator.h"
#include "view/lod/block_colours.h"

enum {
    LOD_LEVEL_COUNT = SECTION_SHIFT + 1, // so that a chunk is always whole texels
    LOD_TILE_SHIFT = 5,
    LOD_TILE_SIDE = 1 << LOD_TILE_SHIFT,
    LOD_TILE_TEXELS = LOD_TILE_SIDE * LOD_TILE_SIDE,
    FAR_HEIGHT_UNITS = 16, // in a block; must match lod.vert
    FAR_STEEPEST = 8,      // blocks up for each across; must match lod.frag
};

// Its arrays are indexed [z * LOD_TILE_SIDE + x], and are ready to be uploaded. Colours and shares
// are multiplied by the share that is land, so that they blend rightly at the edge of a world.
typedef struct lod_tile {
    struct lod_tile *next;
    int level;
    int32_t x, z; // of its first texel
    int side;     // LOD_TILE_SIDE, or for a single chunk, less

    uint16_t heights[LOD_TILE_TEXELS]; // from the bottom of the world
    uint8_t tops[LOD_TILE_TEXELS][4];  // a colour, and the share that is land at all
    uint8_t sides[LOD_TILE_TEXELS][4]; // a colour, and the share that is water
    // The area of the steps that face west, east, north and south, for each of level ground: the
    // root of that over FAR_STEEPEST. They are what an eye sees of land at a low angle.
    uint8_t steps[LOD_TILE_TEXELS][4];
} lod_tile_t;

typedef struct {
    block_colour_cache_t colours;
    const registry_t *registry;
    extent_t extent;
} lod_painter_t;

// Along each side.
static inline int lod_tile_chunks(const lod_tile_t *tile) {
    return (tile->side << tile->level) >> SECTION_SHIFT;
}

static inline chunk_pos_t lod_tile_corner(const lod_tile_t *tile) {
    return chunk_at(tile->x * (1 << tile->level), tile->z * (1 << tile->level));
}

// All of it. With no generator, it is empty.
void lod_tile_generate(lod_tile_t *tile, lod_painter_t *painter, const generator_t *generator);

// One of its chunks, as it really is.
void lod_tile_paint_chunk(lod_tile_t *tile, lod_painter_t *painter, chunk_pos_t chunk,
                          const lod_samples_t *samples);
