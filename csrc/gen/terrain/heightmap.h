// The ground height of every column in a chunk and the eight around it. That is enough to place
// every feature that reaches into the chunk. Here x and z are relative to the middle chunk's
// corner.
//
// Overhangs come from domain warping: a cell is solid if it is below the ground height of a nearby
// column, at an offset that 3D noise chooses. That bends a cliff without cutting any piece loose
// from it. The settings call this the lean.
#pragma once

#include <stdlib.h>

#include "gen/terrain/coarse_grid.h"

enum {
    HEIGHTMAP_MARGIN = SECTION_SIZE,
    HEIGHTMAP_SIDE = SECTION_SIZE + 2 * HEIGHTMAP_MARGIN,
    HEIGHTMAP_POINTS = HEIGHTMAP_SIDE * HEIGHTMAP_SIDE,
    WARP_LIMIT = 5, // the largest offset, in blocks
    FULL_WARP = 7,  // blocks of offset for each unit of noise, at full strength
    SHALLOWS = 3,   // the depth of water down to which a shore goes on
    BIOME_CELLS = PLANE_CELLS / (COARSE_STEP * COARSE_STEP),
};

typedef struct {
    const generator_t *generator;
    int32_t x, z; // of that corner, in the world
    coarse_grid_t coarse;
    int16_t ground[HEIGHTMAP_POINTS]; // the y of the top block, before warping
    float overhang[HEIGHTMAP_POINTS];
    float detail[HEIGHTMAP_POINTS];
} heightmap_t;

// Loops over heights stay in 16 bits, so that the compiler fits more of them in a vector.
static inline int16_t min_int16(int16_t a, int16_t b) { return (int16_t)(a < b ? a : b); }
static inline int16_t max_int16(int16_t a, int16_t b) { return (int16_t)(a > b ? a : b); }

static inline int heightmap_index(int x, int z) {
    return (z + HEIGHTMAP_MARGIN) * HEIGHTMAP_SIDE + x + HEIGHTMAP_MARGIN;
}

static inline float heightmap_field(const heightmap_t *heightmap, field_id_t field, int x, int z) {
    return coarse_grid_interpolate(&heightmap->coarse, heightmap->coarse.fields[field],
                                   x + HEIGHTMAP_MARGIN, z + HEIGHTMAP_MARGIN);
}

// heightmap_field() for each column of the middle chunk.
void heightmap_field_plane(const heightmap_t *heightmap, field_id_t field,
                           float values[PLANE_CELLS]);

void heightmap_sample(const generator_t *generator, chunk_pos_t chunk, heightmap_t *heightmap);

// The lowest and highest ground within `reach` of the square that starts at x and z and is `size`
// across.
span_t heightmap_range(const heightmap_t *heightmap, int x, int z, int size, int reach);

// A cell's warp, as an offset into the heightmap's arrays.
static inline int warp_offset(float along_x, float along_z, float strength) {
    const int x =
        (int)(clamp_float(along_x * strength, -WARP_LIMIT, WARP_LIMIT) + (WARP_LIMIT + 0.5f));
    const int z =
        (int)(clamp_float(along_z * strength, -WARP_LIMIT, WARP_LIMIT) + (WARP_LIMIT + 0.5f));
    return (z - WARP_LIMIT) * HEIGHTMAP_SIDE + x - WARP_LIMIT;
}

// There is no warp at or below sea level, so water always rests on the unwarped ground.
static inline float warp_strength(const terrain_def_t *terrain, int y) {
    return (float)clamp_int(y - terrain->sea_level, 0, FULL_WARP);
}

// The top of a column after warping, and the index of the column whose ground it came from.
typedef struct {
    int y;
    int source;
} column_top_t;

// x and z may be up to HEIGHTMAP_MARGIN - WARP_LIMIT - 1 outside the chunk.
column_top_t heightmap_top(const heightmap_t *heightmap, int x, int z);

// The biome that decides a column's surface and plants. The lookup is jittered, to hide the square
// biome cells. x and z may be up to HEIGHTMAP_MARGIN - COARSE_STEP outside the chunk.
const biome_def_t *heightmap_biome(const heightmap_t *heightmap, int x, int z);

// The same for each column of the middle chunk, as indices into the settings' biomes.
void heightmap_biome_plane(const heightmap_t *heightmap, uint8_t biomes[PLANE_CELLS]);

// The slope, as the rise over two blocks. Rounding makes the rise over one block too noisy.
static inline int heightmap_rise(const heightmap_t *heightmap, int index) {
    const int16_t *ground = &heightmap->ground[index];
    return max_int(abs(ground[1] - ground[-1]),
                   abs(ground[HEIGHTMAP_SIDE] - ground[-HEIGHTMAP_SIDE]));
}

// Chooses the biome's surface layers for a column: its ground, shore, bed or cliff.
static inline const block_list_t *
heightmap_surface_layers(const heightmap_t *heightmap, const biome_def_t *biome, column_top_t top) {
    const int sea_level = heightmap->generator->settings.terrain.sea_level;
    const float depth = (float)(sea_level - 1 - top.y) + 2 * heightmap->detail[top.source];
    if (top.y < sea_level - 1 && depth > SHALLOWS && biome->bed.count) return &biome->bed;
    if (top.y < sea_level && biome->shore.count) return &biome->shore;
    const bool is_steep = heightmap_rise(heightmap, top.source) > biome->steepest ||
                          heightmap->ground[top.source] - top.y > biome->steepest;
    return is_steep ? &biome->cliff : &biome->ground;
}

// Whether a column has the biome's patch block. `level` is spread about evenly from -0.9 to 0.9.
static inline bool is_in_patch(const biome_def_t *biome, float level, float roll) {
    return biome->patch != STATE_AIR && -level + 0.3f * roll < 2 * biome->patch_cover - 0.85f;
}

// That level, from a column's value of the patches field.
static inline float heightmap_patch_level(const heightmap_t *heightmap, float patches, int x,
                                          int z) {
    return patches + 0.4f * heightmap->detail[heightmap_index(x, z)];
}

// The registry's biome ids for the chunk's 4 x 4 biome cells.
void heightmap_biome_cells(const heightmap_t *heightmap, uint8_t ids[BIOME_CELLS]);
