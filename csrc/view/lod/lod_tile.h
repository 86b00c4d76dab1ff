// A tile of the terrain LOD: a square of texels, each with a height and average colours. At level
// n, a texel stands for 2^n by 2^n columns of blocks.
#pragma once

#include "chunk/lod_sample.h"
#include "gen/generator.h"
#include "view/lod/block_colours.h"

enum {
    LOD_LEVEL_COUNT = SECTION_SHIFT + 1, // so that a chunk is always a whole number of texels
    LOD_TILE_SHIFT = 5,
    LOD_TILE_SIDE = 1 << LOD_TILE_SHIFT,
    LOD_TILE_TEXELS = LOD_TILE_SIDE * LOD_TILE_SIDE,
    LOD_HEIGHT_UNITS = 16, // in a block; must match lod.vert
    LOD_MAX_SLOPE = 8,     // blocks up for each across; must match lod.frag
};

// Its arrays are indexed [z * LOD_TILE_SIDE + x], and are ready to upload. Colours are
// premultiplied by the coverage, which is the fraction of the texel that has any blocks, so that
// they filter correctly at the edge of a world.
typedef struct lod_tile {
    struct lod_tile *next;
    int level;
    int32_t x, z; // of its first texel
    int side;     // LOD_TILE_SIDE, or for a single chunk, less

    uint16_t heights[LOD_TILE_TEXELS]; // from the bottom of the world
    uint8_t tops[LOD_TILE_TEXELS][4];  // RGB, and the coverage
    uint8_t sides[LOD_TILE_TEXELS][4]; // RGB, and the fraction that is water
    // The area of the vertical faces towards west, east, north and south, per unit of ground area,
    // stored as sqrt(area / LOD_MAX_SLOPE). At a low angle, these faces are most of what is seen.
    uint8_t steps[LOD_TILE_TEXELS][4];
} lod_tile_t;

typedef struct {
    block_colour_cache_t colours;
    const registry_t *registry;
    extent_t extent;
} lod_builder_t;

// How many chunks lie along each side.
static inline int lod_tile_chunks(const lod_tile_t *tile) {
    return (tile->side << tile->level) >> SECTION_SHIFT;
}

static inline chunk_pos_t lod_tile_corner(const lod_tile_t *tile) {
    return chunk_at(tile->x * (1 << tile->level), tile->z * (1 << tile->level));
}

// Fills the whole tile from the generator. With no generator, it is empty.
void lod_tile_generate(lod_tile_t *tile, lod_builder_t *builder, const generator_t *generator);

// Overwrites one chunk's texels from samples of its real blocks.
void lod_tile_set_chunk(lod_tile_t *tile, lod_builder_t *builder, chunk_pos_t chunk,
                        const lod_samples_t *samples);
