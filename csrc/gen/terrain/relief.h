// The ground, column by column, over a chunk and the eight around it: all that decides what reaches
// into the chunk. Here x and z count from the middle chunk's corner.
//
// Overhangs come from leaning: a cell is solid if it lies below the ground of a column a little way
// off, which 3D noise chooses. That bends a cliff without ever cutting a piece loose from it.
#pragma once

#include "gen/terrain/land.h"

enum {
    RELIEF_MARGIN = SECTION_SIZE,
    RELIEF_SIDE = SECTION_SIZE + 2 * RELIEF_MARGIN,
    RELIEF_POINTS = RELIEF_SIDE * RELIEF_SIDE,
    LEAN_LIMIT = 5,
    FULL_LEAN = 7, // blocks for each unit of the noise
    BIOME_CELLS = PLANE_CELLS / (LAND_STEP * LAND_STEP),
};

typedef struct {
    const generator_t *generator;
    int32_t x, z; // of that corner, in the world
    land_t land;
    int16_t ground[RELIEF_POINTS]; // the y of the top block, before leaning
    float overhang[RELIEF_POINTS];
    float detail[RELIEF_POINTS];
} relief_t;

static inline int relief_index(int x, int z) {
    return (z + RELIEF_MARGIN) * RELIEF_SIDE + x + RELIEF_MARGIN;
}

static inline float relief_field(const relief_t *relief, field_id_t field, int x, int z) {
    return land_blend(&relief->land, relief->land.fields[field], x + RELIEF_MARGIN,
                      z + RELIEF_MARGIN);
}

void relief_sample(const generator_t *generator, chunk_pos_t chunk, relief_t *relief);

// The lowest and highest ground within `reach` of the square from x, z that is `size` across.
span_t relief_span(const relief_t *relief, int x, int z, int size, int reach);

// How far along the relief's arrays a cell leans, from its two noises.
static inline int lean_offset(float along_x, float along_z, float strength) {
    const int x =
        (int)(clamp_float(along_x * strength, -LEAN_LIMIT, LEAN_LIMIT) + (LEAN_LIMIT + 0.5f));
    const int z =
        (int)(clamp_float(along_z * strength, -LEAN_LIMIT, LEAN_LIMIT) + (LEAN_LIMIT + 0.5f));
    return (z - LEAN_LIMIT) * RELIEF_SIDE + x - LEAN_LIMIT;
}

// Nothing leans at or below the sea, so water always stands on the plain ground.
static inline float lean_strength(const terrain_def_t *terrain, int y) {
    return (float)clamp_int(y - terrain->sea_level, 0, FULL_LEAN);
}

// The top of a column after leaning, and the index of the ground that it is part of.
typedef struct {
    int y;
    int source;
} summit_t;

// Up to RELIEF_MARGIN - LEAN_LIMIT - 1 beyond the chunk.
summit_t relief_summit(const relief_t *relief, int x, int z);

// The biome that dresses a column. It wanders a little from the stored cells, to hide their
// corners. Up to RELIEF_MARGIN - LAND_STEP beyond the chunk.
const biome_def_t *relief_biome(const relief_t *relief, int x, int z);

// The biome's layers for a summit: its ground, shore, bed or cliff.
const block_list_t *relief_cover(const relief_t *relief, const biome_def_t *biome, summit_t summit);

// A field's values are spread about evenly from -0.9 to 0.9.
static inline bool is_in_patch(const biome_def_t *biome, float level, float roll) {
    return biome->patch != STATE_AIR && -level + 0.3f * roll < 2 * biome->patch_cover - 0.85f;
}

static inline bool relief_has_patch(const relief_t *relief, const biome_def_t *biome, int x, int z,
                                    float roll) {
    const float level =
        relief_field(relief, FIELD_PATCHES, x, z) + 0.4f * relief->detail[relief_index(x, z)];
    return is_in_patch(biome, level, roll);
}

// The registry's ids for the chunk's 4 x 4 cells.
void relief_biome_cells(const relief_t *relief, uint8_t ids[BIOME_CELLS]);
