#include "gen/terrain/heightmap.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { COARSE_SIDE = HEIGHTMAP_SIDE / COARSE_STEP + 1, SHALLOWS = 3, SEARCH_BATCH = 16 };

// Interpolates a coarse array to every column. The result is exactly that of
// coarse_grid_interpolate().
static void upsample(const float *restrict points, float *restrict columns) {
    float rows[COARSE_SIDE][HEIGHTMAP_SIDE];
    for (int z = 0; z < COARSE_SIDE; z++, points += COARSE_SIDE)
        for (int cell = 0; cell < COARSE_SIDE - 1; cell++)
            for (int i = 0; i < COARSE_STEP; i++)
                rows[z][cell * COARSE_STEP + i] = coarse_lerp(points[cell], points[cell + 1], i);
    for (int z = 0; z < HEIGHTMAP_SIDE; z++, columns += HEIGHTMAP_SIDE)
        for (int x = 0; x < HEIGHTMAP_SIDE; x++)
            columns[x] = coarse_lerp(rows[z / COARSE_STEP][x], rows[z / COARSE_STEP + 1][x],
                                     z % COARSE_STEP);
}

static bool is_all_zero(const float *points) {
    int nonzero = 0;
    for (int i = 0; i < COARSE_SIDE * COARSE_SIDE; i++) nonzero |= points[i] != 0;
    return !nonzero;
}

static void find_cliffs(const relief_t *relief, float cliffs[HEIGHTMAP_POINTS]) {
    if (is_all_zero(relief->coarse.cliff_scale)) {
        memset(cliffs, 0, HEIGHTMAP_POINTS * sizeof *cliffs);
        return;
    }
    float upsampled[HEIGHTMAP_POINTS];
    upsample(relief->coarse.fields[FIELD_CLIFFS], upsampled);
    curve_apply(&relief->generator->recipe.terrain.cliffs, upsampled, cliffs, HEIGHTMAP_POINTS);
    upsample(relief->coarse.cliff_scale, upsampled);
    for (int i = 0; i < HEIGHTMAP_POINTS; i++) cliffs[i] *= upsampled[i];
}

void relief_sample(const generator_t *generator, chunk_pos_t chunk, relief_t *relief) {
    relief->generator = generator;
    relief->x = chunk.x * SECTION_SIZE;
    relief->z = chunk.z * SECTION_SIZE;
    const cr_grid grid = {.origin = {relief->x - HEIGHTMAP_MARGIN, 0, relief->z - HEIGHTMAP_MARGIN},
                          .size = {HEIGHTMAP_SIDE, 1, HEIGHTMAP_SIDE},
                          .step = 1};
    float heights[HEIGHTMAP_POINTS];
    float cliffs[HEIGHTMAP_POINTS];
    coarse_grid_sample(generator, grid.origin[AXIS_X], grid.origin[AXIS_Z], COARSE_SIDE,
                       COARSE_STEP, &relief->coarse);
    field_sample(&generator->fields[FIELD_DETAIL], &grid, relief->detail);
    upsample(relief->coarse.height, heights);
    upsample(relief->coarse.overhang, relief->overhang);
    find_cliffs(relief, cliffs);
    const terrain_def_t terrain = {.detail = generator->recipe.terrain.detail};
    for (int i = 0; i < HEIGHTMAP_POINTS; i++)
        relief->ground[i] =
            ground_height(&terrain, heights[i], cliffs[i], relief->overhang[i], relief->detail[i]);
}

span_t heightmap_range(const relief_t *relief, int x, int z, int size, int reach) {
    assert(min_int(x, z) - reach >= -HEIGHTMAP_MARGIN);
    assert(max_int(x, z) + size + reach <= SECTION_SIZE + HEIGHTMAP_MARGIN);
    int16_t low = INT16_MAX;
    int16_t high = INT16_MIN;
    for (int row = z - reach; row < z + size + reach; row++) {
        const int16_t *ground = &relief->ground[heightmap_index(x - reach, row)];
        for (int i = 0; i < size + 2 * reach; i++) {
            low = (int16_t)min_int(low, ground[i]);
            high = (int16_t)max_int(high, ground[i]);
        }
    }
    return (span_t){low, high};
}

column_top_t heightmap_top(const relief_t *relief, int x, int z) {
    const generator_t *generator = relief->generator;
    const int index = heightmap_index(x, z);
    if (relief->overhang[index] == 0) return (column_top_t){relief->ground[index], index};
    // Search downwards from the highest ground in reach, for the first solid cell.
    for (int end = heightmap_range(relief, x, z, 1, WARP_LIMIT).high + 1;; end -= SEARCH_BATCH) {
        const cr_grid grid = {
            {relief->x + x, end - SEARCH_BATCH, relief->z + z}, {1, SEARCH_BATCH, 1}, 1};
        float along_x[SEARCH_BATCH];
        float along_z[SEARCH_BATCH];
        field_sample(&generator->fields[FIELD_LEAN_X], &grid, along_x);
        field_sample(&generator->fields[FIELD_LEAN_Z], &grid, along_z);
        for (int i = SEARCH_BATCH - 1, y = end - 1; i >= 0; i--, y--) {
            const float strength =
                relief->overhang[index] * warp_strength(&generator->recipe.terrain, y);
            const int source = index + warp_offset(along_x[i], along_z[i], strength);
            if (y <= relief->ground[source]) return (column_top_t){y, source};
        }
    }
}

const biome_def_t *heightmap_biome(const relief_t *relief, int x, int z) {
    const uint64_t hash =
        hash_position(relief->generator->streams[STREAM_COLUMNS], relief->x + x, 0, relief->z + z);
    const float drift = clamp_float(relief->detail[heightmap_index(x, z)] * 2, -1.5f, 1.5f);
    const int column =
        (int)((float)(x + HEIGHTMAP_MARGIN) + 0.5f + 4 * hash_fraction(hash, 0) + drift) >>
        COARSE_SHIFT;
    const int row =
        (int)((float)(z + HEIGHTMAP_MARGIN) + 0.5f + 4 * hash_fraction(hash, 1) - drift) >>
        COARSE_SHIFT;
    return gen_settings_biome(&relief->generator->recipe,
                              relief->coarse.biome[row * COARSE_SIDE + column]);
}

// The slope, as the rise over two blocks. Rounding makes the rise over one block too noisy.
static int rise_across(const relief_t *relief, int index) {
    const int16_t *ground = &relief->ground[index];
    return max_int(abs(ground[1] - ground[-1]),
                   abs(ground[HEIGHTMAP_SIDE] - ground[-HEIGHTMAP_SIDE]));
}

const block_list_t *heightmap_surface_layers(const relief_t *relief, const biome_def_t *biome,
                                             column_top_t top) {
    const int sea_level = relief->generator->recipe.terrain.sea_level;
    const float depth = (float)(sea_level - 1 - top.y) + 2 * relief->detail[top.source];
    if (top.y < sea_level - 1 && depth > SHALLOWS && biome->bed.count) return &biome->bed;
    if (top.y < sea_level && biome->shore.count) return &biome->shore;
    const bool is_steep = rise_across(relief, top.source) > biome->steepest ||
                          relief->ground[top.source] - top.y > biome->steepest;
    return is_steep ? &biome->cliff : &biome->ground;
}

void relief_biome_cells(const relief_t *relief, uint8_t ids[BIOME_CELLS]) {
    enum { FIRST = HEIGHTMAP_MARGIN / COARSE_STEP, ACROSS = SECTION_SIZE / COARSE_STEP };
    for (int i = 0; i < BIOME_CELLS; i++)
        ids[i] =
            relief->generator->biome_ids[relief->coarse.biome[(FIRST + i / ACROSS) * COARSE_SIDE +
                                                              FIRST + i % ACROSS]];
}
